package demo

const historyDayCount = 42

// isRestDay selects the days without a walk. None is recent, so the demo has a current streak.
func isRestDay(daysAgo int) bool { return daysAgo > 10 && (daysAgo%7 == 4 || daysAgo%9 == 0) }

// dayScript lists the events of one day other than its walk.
type dayScript struct {
	ideas []string
	// manualMinutes, if not 0, is the duration of an evening walk that is logged by hand.
	manualMinutes float64
	// routeName names the route of the day's walk.
	routeName string
	// If photoCaption is set, a photo with that caption completes missionID.
	photoCaption, missionID string
	// If fieldAnswer is set, the quiz of episodeTitle is taken, with that answer to its field question.
	episodeTitle, fieldAnswer string
}

// newDayScripts returns the scripts, keyed by the number of days before today.
func newDayScripts() map[int]dayScript {
	return map[int]dayScript{
		40: {ideas: []string{"Draw a map of every bench that gets the morning sun."}},
		33: {ideas: []string{"Start the talk with the mistake, and keep the solution for the end."}},
		28: {ideas: []string{"The heron stands in the same spot every day. Is it the current or the shade?"}},
		22: {ideas: []string{"A recipe book sorted by how tired you are."}, photoCaption: "Mist over the far hills", missionID: "look-up"},
		16: {ideas: []string{"Photograph the old oak from the same gate once a week for a year."}},
		13: {
			episodeTitle: "How jays plant forests",
			fieldAnswer:  "I saw three oak seedlings inside a bramble patch by the gate, far from any oak, so a jay must have buried the acorns there.",
			ideas:        []string{"Jays plant more acorns than they eat. Keep more notes than I need, and let the forgotten ones sprout."},
		},
		9: {ideas: []string{"Hold the weekly meeting as a walk round the pond.", "The dog always finds the shortcut before I do."}},
		8: {routeName: "Pen Ponds loop"},
		7: {routeName: "Morning round"},
		5: {routeName: "Oak wood"},
		4: {routeName: "Long way by the gate", ideas: []string{"Task: return the library books."}},
		6: {ideas: []string{"Count the oak seedlings in the brambles when the leaves come out."}, photoCaption: "The ridge at sunrise", missionID: "one-colour"},
		3: {ideas: []string{"A birthday present: a jar of acorns, each labelled with where it was found."}},
		2: {manualMinutes: 20, ideas: []string{"Remind me tomorrow to order a new lead."}},
		1: {
			episodeTitle: "Why paths appear",
			ideas: []string{
				"Our software has desire paths too. Look at what people do before deciding what to build.",
				"Ask the library whether they would lend binoculars.",
			},
			photoCaption: "Evening from the top gate", missionID: "oldest-thing",
		},
	}
}

// showScript is a podcast. Each of its items has a transcript in the episodes directory, and no audio.
type showScript struct {
	title, description string
	items              []itemScript
}

type itemScript struct {
	title, description string
	daysAgo            int
}

func newShowScripts() []showScript {
	return []showScript{
		{"Field Notes", "Short talks on the plants and animals beside the path.", []itemScript{
			{"Why birds sing at dawn", "Dim light, calm air and a message to the neighbours.", 1},
			{"What a dog smells", "How a nose finds the direction of a trail.", 6},
			{"How jays plant forests", "An oak cannot walk, so it hires a bird.", 15},
		}},
		{"Lie of the Land", "Why the landscape looks the way it does.", []itemScript{
			{"Why paths appear", "Desire paths, ants and holloways.", 3},
			{"How rivers bend", "From a fallen tree to an oxbow lake.", 50},
		}},
	}
}
