package track

import (
	"cmp"
	"slices"
)

const (
	// maxConcurrentTracks limits the tracks of one file that cover the same instant.
	maxConcurrentTracks = 16
	// maxSectionOverlapMilli is the overlap that consecutive sections of one receiver may have.
	maxSectionOverlapMilli = 30_000
)

// activity is a GPX track, a TCX activity or a FIT session.
type activity struct{ sportLabel string }

// section is a run of fixes from one receiver and one activity. It ends where the next section starts.
type section struct {
	firstIndex int
	activity   *activity
}

// startSection assigns the fixes that are added from now on to a.
func (p *parsedFile) startSection(a *activity) {
	if last := len(p.sections) - 1; last >= 0 && p.sections[last].firstIndex == len(p.Fixes) {
		p.sections = p.sections[:last]
	}
	p.sections = append(p.sections, section{len(p.Fixes), a})
}

// selectSections returns the fixes of each section that may be on foot, and sets p.Skipped and p.IsOnFoot.
// A declaredSport of SportOnFoot overrides the label of a file with one sport, which the owner has corrected.
func (p *parsedFile) selectSections(declaredSport Sport) (selected [][]Fix) {
	if len(p.sections) == 0 || p.sections[0].firstIndex > 0 {
		p.sections = slices.Insert(p.sections, 0, section{0, &activity{}})
	}
	sportByLabel := map[string]Sport{}
	for _, s := range p.sections {
		if _, found := sportByLabel[s.activity.sportLabel]; !found {
			sportByLabel[s.activity.sportLabel] = ClassifySport(s.activity.sportLabel)
		}
	}
	isOverridden := declaredSport == SportOnFoot && len(sportByLabel) == 1
	var lastSkipped *activity
	for i, s := range p.sections {
		endIndex := len(p.Fixes)
		if i+1 < len(p.sections) {
			endIndex = p.sections[i+1].firstIndex
		}
		switch sport := sportByLabel[s.activity.sportLabel]; {
		case s.activity == lastSkipped:
		case !isOverridden && p.Skipped.CountIfNotOnFoot(sport):
			lastSkipped = s.activity
		default:
			p.IsOnFoot = p.IsOnFoot || isOverridden || sport == SportOnFoot
			selected = append(selected, p.Fixes[s.firstIndex:endIndex])
		}
	}
	return selected
}

// joinSections concatenates sections into the fewest normalized tracks in which no two sections overlap
// in time, because interleaving two receivers corrupts both. It stops one past maxConcurrentTracks.
func joinSections(sections [][]Fix) (tracks [][]Fix) {
	for i := range sections {
		sections[i] = NormalizeFixes(sections[i])
	}
	sections = slices.DeleteFunc(sections, func(fixes []Fix) bool { return len(fixes) == 0 })
	if len(sections) <= 1 {
		return sections
	}
	slices.SortStableFunc(sections, func(a, b []Fix) int { return cmp.Compare(a[0].UnixMilli, b[0].UnixMilli) })
	for _, fixes := range sections {
		i := slices.IndexFunc(tracks, func(t []Fix) bool { return t[len(t)-1].UnixMilli-fixes[0].UnixMilli <= maxSectionOverlapMilli })
		if i >= 0 {
			tracks[i] = append(tracks[i], fixes...)
		} else if tracks = append(tracks, fixes); len(tracks) > maxConcurrentTracks {
			break
		}
	}
	for i := range tracks {
		tracks[i] = NormalizeFixes(tracks[i])
	}
	return tracks
}
