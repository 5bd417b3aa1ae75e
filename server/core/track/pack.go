package track

import (
	"encoding/binary"
	"errors"
	"math"
)

// Packed values are fixed-point integers with a resolution of about one centimeter.
const (
	unitsPerDegree = 1e7
	unitsPerMeter  = 100
)

// The flag order is part of the stored format.
const (
	flagResumed = 1 << iota
	flagAccuracy
	flagSpeed
	flagElevation
	flagOdometer
)

var errInvalidVarint = errors.New("unpack fixes: invalid varint")

// PackFixes encodes normalized fixes in about ten bytes each: a flag byte, then
// each value's delta from the previous fix as a varint.
func PackFixes(fixes []Fix) []byte {
	packed := make([]byte, 0, 12*len(fixes))
	var previous [7]int64
	appendField := func(fieldIndex int, value float64) {
		units := int64(math.Round(value))
		packed = binary.AppendVarint(packed, units-previous[fieldIndex])
		previous[fieldIndex] = units
	}
	for _, f := range fixes {
		flagsIndex := len(packed)
		packed = append(packed, 0)
		appendField(0, float64(f.UnixMilli))
		appendField(1, f.Lat*unitsPerDegree)
		appendField(2, f.Lon*unitsPerDegree)
		if f.Resumed {
			packed[flagsIndex] |= flagResumed
		}
		if f.Accuracy > 0 {
			packed[flagsIndex] |= flagAccuracy
			appendField(3, f.Accuracy*unitsPerMeter)
		}
		if f.Speed != nil {
			packed[flagsIndex] |= flagSpeed
			appendField(4, *f.Speed*unitsPerMeter)
		}
		if f.Elevation != nil {
			packed[flagsIndex] |= flagElevation
			appendField(5, *f.Elevation*unitsPerMeter)
		}
		if f.Odometer != nil {
			packed[flagsIndex] |= flagOdometer
			appendField(6, *f.Odometer*unitsPerMeter)
		}
	}
	return packed
}

// UnpackFixes decodes the output of PackFixes.
func UnpackFixes(packed []byte) ([]Fix, error) {
	fixes := make([]Fix, 0, len(packed)/7)
	var previous [7]int64
	var err error
	readField := func(fieldIndex int) float64 {
		delta, n := binary.Varint(packed)
		if n <= 0 {
			err = errInvalidVarint
			return 0
		}
		packed = packed[n:]
		previous[fieldIndex] += delta
		return float64(previous[fieldIndex])
	}
	for len(packed) > 0 && err == nil {
		flags := packed[0]
		packed = packed[1:]
		f := Fix{UnixMilli: int64(readField(0)), Lat: readField(1) / unitsPerDegree, Lon: readField(2) / unitsPerDegree, Resumed: flags&flagResumed != 0}
		if flags&flagAccuracy != 0 {
			f.Accuracy = readField(3) / unitsPerMeter
		}
		if flags&flagSpeed != 0 {
			f.Speed = new(readField(4) / unitsPerMeter)
		}
		if flags&flagElevation != 0 {
			f.Elevation = new(readField(5) / unitsPerMeter)
		}
		if flags&flagOdometer != 0 {
			f.Odometer = new(readField(6) / unitsPerMeter)
		}
		fixes = append(fixes, f)
	}
	return fixes, err
}
