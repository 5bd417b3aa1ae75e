package wiki

// MergeLines exports mergeLines to the external tests.
var MergeLines = mergeLines
