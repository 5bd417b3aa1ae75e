package track

// parseTCX ignores a watch's speed, for the reason given at fitListener.
func parseTCX(document []byte) parsedFile {
	file := parsedFile{isTruncated: true}
	var fix Fix
	var inCourse, hasPosition, isPaused bool
	var lapTrackCount int
	for tag := range scanTags(document) {
		if tag.isEndTag {
			switch string(tag.name) {
			case "TrainingCenterDatabase":
				file.isTruncated = false
			case "Course":
				inCourse = false
			case "Trackpoint":
				if hasPosition && !inCourse {
					fix.Resumed, isPaused = isPaused, false
					file.addFix(fix)
				}
				file.lacksPosition = file.lacksPosition || !hasPosition
			}
			continue
		}
		switch string(tag.name) {
		case "Activity":
			file.startSection(&activity{string(tag.findAttribute("Sport"))})
			isPaused = len(file.Fixes) > 0
		case "Transition":
			file.startSection(&activity{"transition"})
		case "Course":
			inCourse, file.hasRoute = true, true
		case "Lap":
			lapTrackCount = 0
		case "Track":
			// A new lap continues the previous one, but a second track within a lap follows a pause.
			lapTrackCount++
			isPaused = isPaused || lapTrackCount > 1
		case "Trackpoint":
			fix, hasPosition = Fix{Lon: parseDegrees(nil)}, false
		case "Time":
			file.setFixTime(&fix, tag.text)
		case "LatitudeDegrees":
			fix.Lat, hasPosition = parseDegrees(tag.text), true
		case "LongitudeDegrees":
			fix.Lon = parseDegrees(tag.text)
		case "DistanceMeters":
			// A lap's total is discarded by the next Trackpoint.
			fix.Odometer = parseOptionalNumber(tag.text)
		case "AltitudeMeters":
			fix.Elevation = parseOptionalNumber(tag.text)
		}
	}
	return file
}
