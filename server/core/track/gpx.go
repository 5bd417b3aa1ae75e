package track

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"time"
)

// networkAccuracyMeters is the assumed accuracy of a fix from cell towers or Wi-Fi.
const networkAccuracyMeters = 150

func parseGPX(document []byte) parsedFile {
	file := parsedFile{isTruncated: true}
	var fix Fix
	var inTrack, inPoint, inLink, isNewSegment, isFromStrava bool
	// metadata holds a label outside any track, which is the default for every track.
	metadata := &activity{}
	current := metadata
	for tag := range scanTags(document) {
		switch string(tag.name) {
		case "gpx":
			file.isTruncated = !tag.isEndTag
			isFromStrava = bytes.HasPrefix(tag.findAttribute("creator"), []byte("Strava"))
		case "rtept":
			file.hasRoute = true
		case "wpt":
			file.hasWaypoints = true
		case "trk":
			if inTrack = !tag.isEndTag; inTrack {
				current = new(*metadata)
				file.startSection(current)
			} else {
				current = metadata
			}
		case "trkseg":
			if isNewSegment = len(file.Fixes) > 0; !tag.isEndTag {
				file.startSection(current)
			}
		case "link":
			inLink = !tag.isEndTag
		case "type", "activity":
			// A waypoint, a route, a point and a link have types of their own.
			if len(tag.text) == 0 || inPoint || inLink || !inTrack && string(tag.name) == "type" {
				continue
			}
			current.sportLabel = string(tag.text)
			if isFromStrava {
				current.sportLabel = cmp.Or(stravaLabels[current.sportLabel], current.sportLabel)
			}
		case "trkpt":
			if inPoint = !tag.isEndTag; inPoint {
				fix = Fix{Lat: parseDegrees(tag.findAttribute("lat")), Lon: parseDegrees(tag.findAttribute("lon")), Resumed: isNewSegment}
				continue
			}
			file.addFix(fix)
			isNewSegment = isNewSegment && !fix.isValid()
		default:
			if inPoint && !tag.isEndTag {
				file.parsePointField(&fix, tag)
			}
		}
	}
	return file
}

// parsePointField handles the standard GPX fields and the extensions of common apps.
func (p *parsedFile) parsePointField(fix *Fix, tag xmlTag) {
	switch string(tag.name) {
	case "time":
		p.setFixTime(fix, tag.text)
	case "ele":
		fix.Elevation = parseOptionalNumber(tag.text)
	case "speed":
		fix.Speed = parseOptionalNumber(tag.text)
	case "odometer":
		fix.Odometer = parseOptionalNumber(tag.text)
	case "hAcc", "accuracy", "accuracy_horizontal":
		fix.Accuracy, _ = parseNumber(tag.text)
	case "src":
		if string(tag.text) == "network" && fix.Accuracy == 0 {
			fix.Accuracy = networkAccuracyMeters
		}
	}
}

// WriteGPX writes fixes as GPX 1.1, starting a segment after each pause. Speed and accuracy
// use the OpenTracks extensions and the odometer its own, so that ReadRecording returns a track with the same Metrics.
func WriteGPX(w io.Writer, name string, fixes []Fix) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, xml.Header, `<gpx version="1.1" creator="Idea Leash" xmlns="http://www.topografix.com/GPX/1/1"
 xmlns:gpxtpx="http://www.garmin.com/xmlschemas/TrackPointExtension/v2"
 xmlns:opentracks="http://opentracksapp.com/xmlschemas/v1">
<trk><name>`)
	if err := xml.EscapeText(out, []byte(name)); err != nil {
		return err
	}
	fmt.Fprint(out, "</name><type>walking</type>\n<trkseg>\n")
	for i, f := range fixes {
		if f.Resumed && i > 0 {
			fmt.Fprint(out, "</trkseg>\n<trkseg>\n")
		}
		writeGPXPoint(out, f)
	}
	fmt.Fprint(out, "</trkseg>\n</trk>\n</gpx>\n")
	return out.Flush()
}

func writeGPXPoint(out *bufio.Writer, f Fix) {
	formatDecimal := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	fmt.Fprintf(out, `<trkpt lat="%s" lon="%s">`, formatDecimal(f.Lat), formatDecimal(f.Lon))
	if f.Elevation != nil {
		fmt.Fprintf(out, "<ele>%s</ele>", formatDecimal(*f.Elevation))
	}
	fmt.Fprintf(out, "<time>%s</time>", f.Time().Format(time.RFC3339Nano))
	var extensions string
	if f.Speed != nil {
		extensions += "<gpxtpx:TrackPointExtension><gpxtpx:speed>" + formatDecimal(*f.Speed) + "</gpxtpx:speed></gpxtpx:TrackPointExtension>"
	}
	if f.Accuracy > 0 {
		extensions += "<opentracks:accuracy_horizontal>" + formatDecimal(f.Accuracy) + "</opentracks:accuracy_horizontal>"
	}
	if f.Odometer != nil {
		extensions += `<odometer xmlns="urn:idea-leash">` + formatDecimal(*f.Odometer) + "</odometer>"
	}
	if extensions != "" {
		fmt.Fprintf(out, "<extensions>%s</extensions>", extensions)
	}
	fmt.Fprint(out, "</trkpt>\n")
}
