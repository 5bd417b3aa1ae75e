package mel

import (
	"math"
	"slices"
)

// nyquistHz is half the sample rate.
const nyquistHz = 8000.0

// The Slaney mel scale is linear below the breakpoint and logarithmic above it.
const (
	breakpointHz  = 1000.0
	breakpointMel = 15.0
	logStep       = 1.8562979903656263 / 27 // ln 6.4 over 27 mels
)

// BuildFilterBank returns triangular filters of equal area, as bandCount rows of
// BinCount weights. Newer models do not include the filter bank.
func BuildFilterBank(bandCount int) []float32 {
	maxMel := breakpointMel + math.Log(nyquistHz/breakpointHz)/logStep
	computeEdgeHz := func(i int) float64 {
		mel := maxMel * float64(i) / float64(bandCount+1)
		if mel < breakpointMel {
			return mel * breakpointHz / breakpointMel
		}
		return breakpointHz * math.Exp(logStep*(mel-breakpointMel))
	}
	filters := make([]float32, 0, bandCount*BinCount)
	for row := range bandCount {
		lowHz, peakHz, highHz := computeEdgeHz(row), computeEdgeHz(row+1), computeEdgeHz(row+2)
		for bin := range BinCount {
			hz := nyquistHz * float64(bin) / (BinCount - 1)
			height := max(0, min((hz-lowHz)/(peakHz-lowHz), (highHz-hz)/(highHz-peakHz)))
			filters = append(filters, float32(height*2/(highHz-lowHz)))
		}
	}
	return filters
}

// sparseFilter is a row of the filter bank without its leading and trailing zeros.
type sparseFilter struct {
	firstBin int
	weights  []float32
}

func buildSparseFilters(bandCount int) []sparseFilter {
	var filters []sparseFilter
	for row := range slices.Chunk(BuildFilterBank(bandCount), BinCount) {
		firstBin := slices.IndexFunc(row, func(weight float32) bool { return weight > 0 })
		filters = append(filters, sparseFilter{firstBin, slices.DeleteFunc(row, func(weight float32) bool { return weight == 0 })})
	}
	return filters
}

func (f sparseFilter) computeEnergy(power []float32) float64 {
	var sum float32
	for i, weight := range f.weights {
		sum += weight * power[f.firstBin+i]
	}
	return float64(sum)
}
