package track

import (
	"regexp"
	"strings"
)

// Sport is the class of activity that a file or an archive declares for a track.
type Sport int

// The classes of activity. A track of SportUnknown is classified by its speed.
const (
	SportUnknown Sport = iota
	SportOnFoot
	SportCycling
	SportOther
)

// maxSportLabelBytes exceeds the length of any app's label.
const maxSportLabelBytes = 80

// sportTerms lists substrings of the labels that apps use, in Strava's account languages. A space
// matches a word boundary. The first match wins, so that "Skilanglauf" is not a run.
var sportTerms = []struct {
	sport Sport
	terms string
}{
	{SportOther, " motor| moto | horse| equestrian| caballo"},
	{SportCycling, "cycl|bike|biking| ride | riding | mtb | bmx | gravel |bici|ciclis|pedal|vélo| velo| vtt | rad|fahrrad|fiets|cykel|cykl|sykkel|rower|sepeda|вело|заезд|ライド|自転車|サイクリング|骑行|騎行|騎乘|單車|자전거|라이딩"},
	{SportOther, " ski|esquí|esqui| sci |snowboard|snowmobil|langlauf|skat|patin|pattin|schaats|schlittschuh|eislauf|swim|natación|natação|natation|nuoto|schwimm|zwem|" +
		" rowing | remo |aviron|ruder|roeien|canot|kayak|kajak|cano|kanu|piragü|paddl|rafting|surf| sail| vela | voile |segel|boat|water|wakeboard|" +
		" driv| car | auto | coche | bus | train |vehicle|scooter| fly| flight|airplane|gliding|diving|virtu| transition |" +
		"soccer|football|fútbol|futebol|fußball|calcio|tennis|tenis|лыж|плаван|гребл|スキー|水泳|滑雪|游泳"},
	{SportOnFoot, "walk| hik| run|jog|trek|snowshoe|wheelchair|camin|paseo|sender|carrera|correr|corrida|trilha|marche|randonn|à pied|cammin|passeggiat|escursion|corsa|" +
		"lauf|wander|spazier|gehen|wandel|hardlo|ходьба|бег|ウォーキング|ラン|ハイキング|步|걷기|달리기"},
}

var (
	camelCaseBoundaryPattern = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	nonLetterPattern         = regexp.MustCompile(`\PL+`)
)

// ClassifySport classifies a free-text label such as "EBikeRide", "trail_running" or "Caminata".
func ClassifySport(label string) Sport {
	label = camelCaseBoundaryPattern.ReplaceAllString(label[:min(len(label), maxSportLabelBytes)], "$1 $2")
	label = nonLetterPattern.ReplaceAllString(" "+strings.ToLower(label)+" ", " ")
	for _, class := range sportTerms {
		for term := range strings.SplitSeq(class.terms, "|") {
			if strings.Contains(label, term) {
				return class.sport
			}
		}
	}
	return SportUnknown
}

// stravaLabels translates the numeric types that Strava wrote in GPX files until 2023.
var stravaLabels = map[string]string{
	"1": "ride", "2": "ski", "3": "ski", "4": "hike", "5": "skate", "6": "skate", "7": "ski", "8": "ski", "9": "run", "10": "walk",
	"12": "snowboard", "14": "surf", "15": "surf", "16": "swim", "17": "ride", "18": "ride", "21": "canoe", "22": "kayak", "23": "rowing",
}
