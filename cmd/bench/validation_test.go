package bench

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
)

var clipShard = flag.String("clip-shard", "1/1", "INDEX/COUNT selects every COUNT-th validation clip, to divide a slow run")

// loadValidationClips returns the clips of -clip-shard. No setting may be chosen by a result on them.
func loadValidationClips(b *testing.B) (shard audioSet) {
	var shardIndex, shardCount int
	if _, err := fmt.Sscanf(*clipShard, "%d/%d", &shardIndex, &shardCount); err != nil || shardIndex < 1 || shardIndex > shardCount {
		b.Fatalf("-clip-shard is %q, expected INDEX/COUNT with INDEX from 1 to COUNT", *clipShard)
	}
	clips := loadAudioSet(b, "validation")
	for i := shardIndex - 1; i < len(clips.paths); i += shardCount {
		shard.paths, shard.referenceTexts = append(shard.paths, clips.paths[i]), append(shard.referenceTexts, clips.referenceTexts[i])
	}
	return shard
}

func BenchmarkTranscribeValidationClips(b *testing.B) {
	suppressDefaultMetric(b)
	clips := loadValidationClips(b)
	printComparison("Validation clips: "+clips.formatDescription(b), []result{clips.transcribeWithCLI(b)},
		clips.scoreTranscription("faster-whisper with defaults", runFasterWhisper(b, clips.paths)))
}

// BenchmarkTranscribeValidationConversation joins the clips in a shuffled order, so that the speaker changes every few seconds.
func BenchmarkTranscribeValidationConversation(b *testing.B) {
	clips := loadValidationClips(b)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(clips.paths), func(i, j int) {
		clips.paths[i], clips.paths[j] = clips.paths[j], clips.paths[i]
		clips.referenceTexts[i], clips.referenceTexts[j] = clips.referenceTexts[j], clips.referenceTexts[i]
	})
	compareLongAudio(b, clips.concatenate(b, 1))
}

// BenchmarkTranscribeValidationWind compares the default model for clips with the peer on -speech-model.
func BenchmarkTranscribeValidationWind(b *testing.B) {
	suppressDefaultMetric(b)
	clips := loadValidationClips(b).applyFilter(b, windFilter)
	printComparison("Validation clips with wind noise: "+clips.formatDescription(b), []result{clips.transcribeWithCLI(b, "LEASH_SPEECH_MODEL=")},
		clips.scoreTranscription("faster-whisper "+*speechModel+" with defaults", runFasterWhisper(b, clips.paths)))
}
