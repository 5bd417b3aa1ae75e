package timeparse

import "regexp"

// The patterns of this file decide from its neighbours what a time word refers to.
var (
	// governorPattern precedes a time that describes a noun: "for Friday", "the 9 am review", "la reunión de mañana".
	governorPattern = newPattern(`for|about|of|from|since|to|the|an?|my|our|your|his|her|their|last|black|good|[a-z]+'s|de|del|al|para|desde|la|las|mi|su`)
	// boundaryPattern follows a time that does not describe a noun.
	boundaryPattern = newPattern(`,|to|that|about|and|or|so|if|because|but|for|from|with|in|on|at|by|before|after|when|please|thanks|i|we|` +
		`y|que|para|con|en|a|al|por|porque|si|sin|de [a-z]+[aei]r|tengo|hay`)
	// eventPattern is a noun that has a time of its own.
	eventPattern = newPattern(`meeting|appointment|party|wedding|dinner|lunch|flight|train|concert|match|game|exam|interview|birthday|trip|class|lesson|` +
		`show|deadline|review|booking|reservation|presentation|conference|funeral|` +
		`reunion|cita|fiesta|boda|cena|vuelo|tren|concierto|partido|examen|entrevista|cumpleanos|viaje|clase|reserva|` + eventVerbs)
	firstDayPattern  = newPattern(firstDayWords)
	eventVerbPattern = newPattern(eventVerbs)
	// subordinatePattern starts a clause in the task whose times are its own: "tell Sam that we meet at 5".
	subordinatePattern = newPattern(`that|whether|if|because|(?:ask|see|check|out) when|(?:i|we|he|she|they)(?:'[a-z]+)?|que|si|porque`)

	// timeClausePattern starts an adverbial of time at the start of a request.
	timeClausePattern = newPattern(`at|in|on|by|around|before|after|when|whenever|once|while|until|till|during|between|next|last|this|every|each|twice|` +
		`except|or|and|if|as soon|just|right|early|late|mid|from|a few|a (?:bit|little|while)|half|\d[^ ]*|\+|@|` + vagueTimePattern + `|` +
		`a las?|al|en|antes|despues|cuando|mientras|hasta|durante|entre|cada|tod[oa]s l[oa]s|dentro|tras|nada mas|si|excepto|salvo|menos|o|y|justo|` +
		`a (?:mediados|ultima|media|mitad)|por la|el (?:dia|proximo|mes|ano|\d[^ ]*)|la (?:semana|proxima|vispera|noche)|est[ae] (?:` + seasonPattern + `)`)
	// eventOffsetPattern is a time relative to an event: "an hour before the concert".
	eventOffsetPattern = newPattern(`(?:` + durationPattern + `|(?:a few|the|unos|unas|el|la) (?:` + unitPattern + `|night|morning|evening|noche)) ` +
		`(?:before|after|ahead|prior|beforehand|antes|despues|anterior|siguiente)`)
	// unknownClockPattern sets a time of day that the grammar cannot read.
	unknownClockPattern = newPattern(`before|after|when|whenever|as soon as|once (?:i|we|the|it)|antes|despues|cuando|en cuanto|nada mas|` +
		`al (?:salir|llegar|volver|despertar|levantar|acostar|terminar|acabar)(?:me)?|a la hora de|a ultima hora|a media (?:manana|tarde)|(?:at|around) (?:\d[^ ]*|breakfast|lunch|dinner|tea|supper)|` +
		`\d\d?[.:]\d\d|early|late|tempran(?:it)?o|eod|cob|close of (?:business|play)|(?:the )?end of (?:the )?day|` + vagueTimePattern)
	// qualifierPattern changes the meaning of the phrase next to it.
	qualifierPattern = newPattern(`before|after|until|till|except|between|last|or|not|no (?:,|wait)|i mean|actually|sorry|twice|times|\+|\d[^ ]*|[a-z]+ (?:[a-z]+ )?time|` +
		`antes|despues|hasta|excepto|salvo|menos|entre|o|digo|mejor|pasado|veces|hora`)
	// timeWordPattern is a word that is about time wherever it occurs.
	timeWordPattern = newPattern(`(?:mon|tues|wednes|thurs|fri|satur|sun)days?(?:'s)?|(?:today|tomorrow|tonight)(?:'s)?|lunes|martes|miercoles|jueves|viernes|sabados?|domingos?|hoy|manana|` +
		`january|february|april|june|july|august|september|october|november|december|(?:in|of|en|early|late|mid|next|this) {month}|(?:on|by) [a-z]+da?y|` +
		`enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|` +
		`(?:in|on|by|en|el) \d[^ ]*|\d+:\d+|\d+ (?:am|pm)|a las? \d[^ ]*|(?:next|every|each|cada|proxim[oa]|tod[oa]s l[oa]s) [a-z0-9]+|twice|times an?|veces|` +
		`(?:in|en|dentro de) (?:[a-z0-9]+ ){0,5}` + unitPattern + `|(?:end|start|middle) of (?:the |this )?(?:week|month|year)|weekend|finde|fin de semana|` +
		`(?:in|this|by|en|este|esta) (?:the )?` + seasonPattern + `|(?:on|at|by|en|por) (?:my birthday|mi cumpleanos|` + joinKeys(holidayDates) + `)`)
)

const (
	eventVerbs       = `is|are|due|expires|starts|ends|opens|closes|leaves|arrives|es|caduca|vence|empieza|termina|abre|cierra`
	seasonPattern    = `(?:spring|summer|autumn|fall|winter|easter|primavera|verano|otono|invierno|semana santa)`
	vagueTimePattern = `later|soon|shortly|at some point|one of these days|on (?:my|the) way|de camino|en algun momento|sometime|some time|someday|eventually|yesterday|now|asap|in a (?:bit|while|moment|minute|sec)|` +
		`(?:at )?(?:sunrise|sunset|dawn|dusk|bedtime|dinnertime|teatime)|` +
		`luego|mas tarde|pronto|ayer|ahora|ahorita|(?:al|en 1|dentro de 1) rat(?:it)?o|algun dia|1 dia de estos|al (?:amanecer|atardecer|anochecer)`
)

var zoneAbbreviationPattern = regexp.MustCompile(`^[A-Z]{2,3}T$`)

func (s sentence) isZoneAbbreviation(index int) bool {
	return index < len(s.tokens) && zoneAbbreviationPattern.MatchString(s.getSource(span{index, index + 1}))
}

// isGoverned reports whether the token at index follows a governorPattern word.
func (s sentence) isGoverned(index int) bool {
	return index > 0 && s.matches(governorPattern, index-1)
}

var prepositionPattern = newPattern(`at|on|in|by|every|each|a las?|en|cada`)

// isModifier reports whether p describes a noun of the task.
func (s sentence) isModifier(p phrase) bool {
	return s.isGoverned(p.start) && !s.matches(prepositionPattern, p.start) ||
		p.needsBoundary && !s.isBoundary(p.end) || s.isHomograph(p)
}

func (s sentence) isBoundary(index int) bool {
	return index == len(s.tokens) || s.matches(boundaryPattern, index)
}

var homographPattern = newPattern(`sun|sat|wed`)

// isHomograph reports whether p is only an abbreviation that is also an ordinary word: "get some sun".
func (s sentence) isHomograph(p phrase) bool {
	return s.skip(homographPattern, p.start) == p.end && s.isBoundary(p.end)
}

func (s sentence) followsEvent(p phrase) bool {
	return p.start > 0 && s.matches(eventPattern, p.start-1)
}
