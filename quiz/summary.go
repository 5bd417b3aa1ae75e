package quiz

// Summary is the digest of a whole episode, in the episode's language. Its JSON is stored and public.
// Every time is 0 if the transcript is untimed.
type Summary struct {
	Text string `json:"summary"`
	// MadeBy is a model name or MadeByCode.
	MadeBy string `json:"made_by"`
	// PromptVersion is 0 for MadeByCode.
	PromptVersion int `json:"prompt_version,omitempty"`
	// Takeaways holds the main points in spoken order.
	Takeaways []Takeaway `json:"takeaways"`
	// Chapters holds the publisher's chapters if there are any.
	Chapters []Chapter `json:"chapters"`
	// Concepts names the topics of the episode. Each is the Concept of at least one Note.
	Concepts []string `json:"concepts"`
	Guests   []string `json:"guests"`
	Mentions
	// Adverts is sorted, and empty if the transcript is untimed.
	Adverts []TimeRange `json:"adverts"`
}

// Takeaway is a main point and the verbatim quote that supports it.
type Takeaway struct {
	Text         string  `json:"text"`
	Quote        string  `json:"quote"`
	StartSeconds float64 `json:"start_s"`
	EndSeconds   float64 `json:"end_s"`
}

// Matches reports whether note is the same point as t.
func (t Takeaway) Matches(note Note) bool { return note.Text == t.Text && note.Quote == t.Quote }

// Chapter is a titled part of an episode, which ends where the next one starts.
type Chapter struct {
	Title        string  `json:"title"`
	StartSeconds float64 `json:"start_s"`
}

// Mentions holds names that occur in a transcript.
type Mentions struct {
	People []string `json:"people"`
	Books  []string `json:"books"`
	Tools  []string `json:"tools"`
}

// TimeRange is a range of an episode.
type TimeRange struct {
	StartSeconds float64 `json:"start_s"`
	EndSeconds   float64 `json:"end_s"`
}
