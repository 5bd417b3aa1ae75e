package track

import (
	"bytes"
	"cmp"
	"math"
	"time"

	"github.com/muktihari/fit/decoder"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"

	"github.com/idea-leash/leash/server/core/apperr"
)

// maxFITSessions bounds memory. A multisport recording has a few dozen at most.
const maxFITSessions = 10_000

// fitListener collects fixes from decoded messages. It ignores a watch's speed, which is smoothed and
// partly derived from the accelerometer, so it cannot validate positions as a receiver's speed does.
type fitListener struct {
	parsedFile
	record   mesgdef.Record
	isPaused bool
	sessions []fitSession
	// sportLabel is the sport that the watch wrote at the start. A truncated file has no session.
	sportLabel string
}

// fitSession is the summary of one sport, which may precede or follow its records.
type fitSession struct {
	start, end time.Time
	sportLabel string
}

func parseFIT(fileName string, data []byte) (parsedFile, error) {
	var listener fitListener
	// Tools that edit FIT files often leave a stale checksum.
	fitDecoder := decoder.New(bytes.NewReader(data), decoder.WithMesgListener(&listener), decoder.WithBroadcastOnly(), decoder.WithIgnoreChecksum())
	for hasNext := true; hasNext; hasNext = fitDecoder.Next() {
		if _, err := fitDecoder.Decode(); err != nil {
			// A watch that loses power leaves a truncated file.
			listener.isTruncated = true
			break
		}
	}
	if listener.isTruncated && len(listener.Fixes) == 0 {
		return parsedFile{}, apperr.Invalid("track.corrupt_fit", "file_name", fileName)
	}
	if listener.hasRoute {
		listener.Fixes = nil
	}
	listener.splitSessions()
	return listener.parsedFile, nil
}

// splitSessions starts a section at the first fix of each session.
func (l *fitListener) splitSessions() {
	l.sections = []section{{0, &activity{l.sportLabel}}}
	index := 0
	for i, session := range l.sessions {
		if i == 0 {
			l.sections[0].activity.sportLabel = session.sportLabel
			continue
		}
		start := cmp.Or(session.start, l.sessions[i-1].end)
		for index < len(l.Fixes) && l.Fixes[index].Time().Before(start) {
			index++
		}
		if index < len(l.Fixes) && session.sportLabel != l.sessions[i-1].sportLabel {
			l.Fixes[index].Resumed = index > 0
		}
		l.sections = append(l.sections, section{index, &activity{session.sportLabel}})
	}
}

// OnMesg implements decoder.MesgListener.
func (l *fitListener) OnMesg(message proto.Message) {
	switch message.Num {
	case typedef.MesgNumRecord:
		l.record.Reset(&message)
		l.addRecord()
	case typedef.MesgNumEvent:
		event := mesgdef.NewEvent(&message)
		if event.Event == typedef.EventTimer && event.EventType == typedef.EventTypeStart {
			l.isPaused = len(l.Fixes) > 0
		}
	case typedef.MesgNumSession:
		if session := mesgdef.NewSession(&message); len(l.sessions) < maxFITSessions {
			l.sessions = append(l.sessions, fitSession{session.StartTime, session.Timestamp, formatFITSport(session)})
		}
	case typedef.MesgNumSport:
		l.sportLabel = cmp.Or(l.sportLabel, mesgdef.NewSport(&message).Sport.String())
	case typedef.MesgNumCourse:
		l.hasRoute = true
	case typedef.MesgNumActivity:
		activity := mesgdef.NewActivity(&message)
		if offset := activity.LocalTimestamp.Sub(activity.Timestamp); offset != 0 && offset.Abs() <= 14*time.Hour {
			l.Zone = time.FixedZone("", int(offset.Round(15*time.Minute).Seconds()))
		}
	}
}

// formatFITSport omits other sub-sports, whose names also occur in unrelated sports.
func formatFITSport(session *mesgdef.Session) string {
	if session.SubSport == typedef.SubSportVirtualActivity {
		return session.Sport.String() + " " + session.SubSport.String()
	}
	return session.Sport.String()
}

func (l *fitListener) addRecord() {
	fix := Fix{UnixMilli: l.record.Timestamp.UnixMilli(), Lat: l.record.PositionLatDegrees(), Lon: l.record.PositionLongDegrees()}
	if math.IsNaN(fix.Lat) || math.IsNaN(fix.Lon) {
		l.lacksPosition = true
		return
	}
	if elevation := l.record.EnhancedAltitudeScaled(); !math.IsNaN(elevation) {
		fix.Elevation = &elevation
	}
	if meters := l.record.DistanceScaled(); !math.IsNaN(meters) {
		fix.Odometer = &meters
	}
	fix.Resumed, l.isPaused = l.isPaused, false
	l.addFix(fix)
}
