package ffmpeg

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

// maxTracks bounds the audio tracks of one file that are analysed.
const maxTracks = 16

// selectSpeechTracks returns the indexes of the audio tracks to mix. It starts with the first
// track that has at least half as much speech as any other, and adds each track that mostly
// has speech while the selected ones have none. That includes a second speaker's microphone,
// and excludes silence, music and a translation.
func selectSpeechTracks(ctx context.Context, path string) ([]int, error) {
	var tracks [][]int
	maxSpeechSeconds := 0
	for index := range maxTracks {
		speechSeconds, err := listSpeechSeconds(ctx, path, index)
		if index > 0 && apperr.Is(err, apperr.KindInvalid) {
			break // The file has no further track.
		}
		if err != nil {
			return nil, err
		}
		tracks, maxSpeechSeconds = append(tracks, speechSeconds), max(maxSpeechSeconds, len(speechSeconds))
	}
	primaryIndex := slices.IndexFunc(tracks, func(speechSeconds []int) bool { return 2*len(speechSeconds) >= maxSpeechSeconds })
	indexes, coveredSeconds := []int{primaryIndex}, tracks[primaryIndex]
	for index, speechSeconds := range tracks {
		addedSeconds := slices.DeleteFunc(slices.Clone(speechSeconds), func(second int) bool {
			_, isCovered := slices.BinarySearch(coveredSeconds, second)
			return isCovered
		})
		if 2*len(addedSeconds) > len(speechSeconds) {
			indexes, coveredSeconds = append(indexes, index), slices.Sorted(slices.Values(append(addedSeconds, coveredSeconds...)))
		}
	}
	return indexes, nil
}

// listSpeechSeconds returns, in ascending order, the seconds of a track for which isSpeechLike is true.
func listSpeechSeconds(ctx context.Context, path string, trackIndex int) ([]int, error) {
	// The high-pass filter removes hum and bass, which would hide the pauses between syllables.
	stream, err := openStream(ctx, path, 0, buildMixArgs([]int{trackIndex}, "highpass=200,"+channelLayoutFilter)...)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	var speechSeconds []int
	var samples []int16
	for second := 0; err == nil && !stream.AtEOF(); second++ {
		if samples, err = stream.AppendSamples(samples[:0], SampleRate); isSpeechLike(samples) {
			speechSeconds = append(speechSeconds, second)
		}
	}
	return speechSeconds, err
}

// isSpeechLike reports whether samples are audible and have many low-energy frames. Speech has
// them between syllables; music, tones and noise have few.
func isSpeechLike(samples []int16) bool {
	const (
		frameLength = SampleRate / 50
		// minMeanEnergy is -60 dBFS.
		minMeanEnergy = 33 * 33
	)
	var energies []float64
	var meanEnergy float64
	for frame := range slices.Chunk(samples, frameLength) {
		var energy float64
		for _, sample := range frame {
			energy += float64(sample) * float64(sample)
		}
		energies = append(energies, energy/float64(len(frame)))
		meanEnergy += energy / float64(len(samples))
	}
	lowEnergyCount := 0
	for _, energy := range energies {
		if energy < meanEnergy/4 {
			lowEnergyCount++
		}
	}
	return meanEnergy >= minMeanEnergy && 5*lowEnergyCount >= len(energies)
}

// buildMixArgs returns the arguments that mix the audio tracks at indexes and apply filter.
func buildMixArgs(indexes []int, filter string) []string {
	var graph strings.Builder
	for _, index := range indexes {
		fmt.Fprintf(&graph, "[0:a:%d]", index)
	}
	fmt.Fprintf(&graph, "amix=inputs=%d:normalize=0,%s", len(indexes), filter)
	return []string{"-filter_complex", graph.String()}
}

// WritePlaybackCopy writes the speech of inputPath to outputPath as mono Ogg Opus, if a player
// would miss it: a player uses only the first track, and a mono speaker cancels an inverted
// channel. For any other file it writes nothing and returns false. duration is that of inputPath.
func WritePlaybackCopy(ctx context.Context, inputPath string, duration time.Duration, outputPath string) (bool, error) {
	// The sample is from the middle, because an opening advert or jingle is mastered separately.
	const sampleDuration = 30 * time.Second
	stream, trackIndexes, err := openSpeechStream(ctx, inputPath, max(0, duration-sampleDuration)/2)
	if err != nil {
		return false, err
	}
	defer stream.Close()
	if _, err := stream.AppendSamples(nil, DurationToSamples(sampleDuration)); err != nil {
		return false, err
	}
	if trackIndexes == nil {
		trackIndexes = []int{0}
	}
	filter := "anull"
	if stream.energy.isInverted() {
		filter = channelLayoutFilter + ",pan=mono|c0=c0" // Unlike the difference, one channel keeps the parts that are in phase.
	} else if slices.Equal(trackIndexes, []int{0}) {
		return false, nil
	}
	return true, writeOpus(ctx, inputPath, 0, outputPath, append(buildMixArgs(trackIndexes, filter), "-b:a", "64k")...)
}
