package wiki

import (
	"slices"
	"strings"
)

// maxAlignmentCellCount bounds the dynamic programming table of alignLines.
const maxAlignmentCellCount = 4 << 20

// mergeLines is a three-way merge of the owner's lines (theirs) and the generated lines
// (ours). If both changed a line of base, both versions are kept, so no edit is lost.
// Lines are compared after normalizeLine, so a changed link destination is not an edit.
func mergeLines(base, theirs, ours []string) []string {
	if slices.Equal(base, theirs) {
		return ours
	}
	normalizedBase := normalizeLines(base)
	theirIndexes, ourIndexes := alignLines(normalizedBase, normalizeLines(theirs)), alignLines(normalizedBase, normalizeLines(ours))
	theirInsertions, ourInsertions := listInsertions(theirs, theirIndexes), listInsertions(ours, ourIndexes)
	theirNewLines := newLineSet(normalizeLines(slices.Concat(theirInsertions...)))
	for i, insertion := range ourInsertions {
		ourInsertions[i] = slices.DeleteFunc(slices.Clone(insertion), func(line string) bool { return theirNewLines[normalizeLine(line)] })
	}
	var merged []string
	for i, line := range base {
		merged = append(merged, mergeInsertions(theirInsertions[i], ourInsertions[i])...)
		theirIndex, ourIndex := theirIndexes[i], ourIndexes[i]
		switch {
		case theirIndex < 0:
		case ourIndex >= 0 && theirs[theirIndex] == line:
			merged = append(merged, ours[ourIndex])
		case ourIndex >= 0:
			merged = append(merged, theirs[theirIndex])
		}
	}
	return append(merged, mergeInsertions(theirInsertions[len(base)], ourInsertions[len(base)])...)
}

// listInsertions returns the lines of changed that are not in base, grouped by the
// index of the base line that they precede. The last group follows the end of base.
func listInsertions(changed []string, indexes []int) [][]string {
	insertions := make([][]string, len(indexes)+1)
	nextIndex := 0
	for i, index := range indexes {
		if index >= 0 {
			insertions[i], nextIndex = changed[nextIndex:index], index+1
		}
	}
	insertions[len(indexes)] = changed[nextIndex:]
	return insertions
}

// newLineSet returns the set of the non-empty lines.
func newLineSet(lines []string) map[string]bool {
	lineSet := map[string]bool{}
	for _, line := range lines {
		lineSet[line] = line != ""
	}
	return lineSet
}

// mergeInsertions combines the lines that both sides inserted at one position.
func mergeInsertions(theirs, ours []string) []string {
	switch {
	case len(theirs) == 0:
		return ours
	case isBlank(strings.Join(ours, "")):
		return theirs
	case isBlank(ours[0]): // ours starts a new block, and theirs may continue the previous one.
		return slices.Concat(theirs, ours)
	}
	return slices.Concat(ours, theirs)
}

// partitionLines splits theirs into the lines that occur anywhere in base and the
// lines that do not. Both results keep their paragraph breaks.
func partitionLines(base, theirs []string) (generated, added []string) {
	baseLines := newLineSet(normalizeLines(base))
	for _, line := range theirs {
		switch {
		case isBlank(line):
			generated, added = endParagraph(generated), endParagraph(added)
		case baseLines[normalizeLine(line)]:
			generated = append(generated, line)
		default:
			added = append(added, line)
		}
	}
	return generated, added
}

func endParagraph(lines []string) []string {
	if len(lines) == 0 || lines[len(lines)-1] == "" {
		return lines
	}
	return append(lines, "")
}

// alignLines returns, for each line of base, its index in changed, or -1. The
// matched lines form a longest common subsequence.
func alignLines(base, changed []string) []int {
	indexes := slices.Repeat([]int{-1}, len(base))
	prefixLength := 0
	for ; prefixLength < min(len(base), len(changed)) && base[prefixLength] == changed[prefixLength]; prefixLength++ {
		indexes[prefixLength] = prefixLength
	}
	for len(base) > prefixLength && len(changed) > prefixLength && base[len(base)-1] == changed[len(changed)-1] {
		base, changed = base[:len(base)-1], changed[:len(changed)-1]
		indexes[len(base)] = len(changed)
	}
	base, changed = base[prefixLength:], changed[prefixLength:]
	if len(base)*len(changed) > maxAlignmentCellCount {
		return indexes
	}
	// A non-blank line outweighs any number of blank lines, which match everywhere.
	width := len(changed) + 1
	scores := make([]int32, (len(base)+1)*width)
	for i, line := range slices.Backward(base) {
		weight := int32(1)
		if line != "" {
			weight = 1 << 12
		}
		for j, changedLine := range slices.Backward(changed) {
			if line == changedLine {
				scores[i*width+j] = scores[(i+1)*width+j+1] + weight
			} else {
				scores[i*width+j] = max(scores[(i+1)*width+j], scores[i*width+j+1])
			}
		}
	}
	for i, j := 0, 0; i < len(base) && j < len(changed); {
		switch {
		case base[i] == changed[j]:
			indexes[prefixLength+i] = prefixLength + j
			i, j = i+1, j+1
		case scores[(i+1)*width+j] >= scores[i*width+j+1]:
			i++
		default:
			j++
		}
	}
	return indexes
}

func normalizeLines(lines []string) []string {
	normalized := make([]string, len(lines))
	for i, line := range lines {
		normalized[i] = normalizeLine(line)
	}
	return normalized
}

// normalizeLine trims line and replaces its relative links with their text.
func normalizeLine(line string) string {
	return strings.TrimSpace(rewriteLinks(line, func(destination string) (string, bool) { return destination, strings.Contains(destination, "://") }))
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func splitLines(text string) []string {
	if text = strings.Trim(text, "\n"); text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

func joinLines(lines []string) string { return strings.Trim(strings.Join(lines, "\n"), "\n") + "\n" }
