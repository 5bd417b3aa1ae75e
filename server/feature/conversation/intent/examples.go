package intent

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed examples/*.toml
var exampleFiles embed.FS

// exampleSet is the training data. labels[i] is the index in kinds of the intent of phrases[i].
type exampleSet struct {
	kinds   []Kind
	phrases []string
	labels  []int
	// version changes whenever a file does.
	version string
}

var loadExamples = sync.OnceValue(func() exampleSet {
	phrasesByKind, hash := map[Kind][]string{}, sha256.New()
	paths, _ := fs.Glob(exampleFiles, "examples/*.toml") // The pattern is well formed.
	for _, path := range paths {
		content, _ := exampleFiles.ReadFile(path) // Glob has found the file.
		var file map[Kind][]string
		if err := toml.Unmarshal(content, &file); err != nil {
			panic("load examples " + path + ": " + err.Error())
		}
		for kind, phrases := range file {
			phrasesByKind[kind] = append(phrasesByKind[kind], phrases...)
		}
		hash.Write(content)
	}
	set := exampleSet{kinds: slices.Sorted(maps.Keys(phrasesByKind)), version: hex.EncodeToString(hash.Sum(nil)[:8])}
	for label, kind := range set.kinds {
		set.phrases = append(set.phrases, phrasesByKind[kind]...)
		set.labels = append(set.labels, slices.Repeat([]int{label}, len(phrasesByKind[kind]))...)
	}
	return set
})

var loadExampleIndex = sync.OnceValue(func() map[string]Kind {
	set, index := loadExamples(), map[string]Kind{}
	for i, phrase := range set.phrases {
		index[normalizeText(phrase)] = set.kinds[set.labels[i]]
	}
	return index
})

// FindExample returns the intent of the example that is the same phrase as message, if there is one.
func FindExample(message string) (Kind, bool) {
	kind, found := loadExampleIndex()[normalizeText(message)]
	return kind, found
}
