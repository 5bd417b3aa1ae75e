package photo

import "unicode/utf8"

// FitsCaption reports whether Add stores caption without truncating it.
func FitsCaption(caption string) bool { return utf8.RuneCountInString(caption) <= maxCaptionRunes }
