package llm

// Scale maps one model's cosine similarities to scores that are comparable between models.
// The zero Scale leaves similarities unchanged.
type Scale struct {
	// Unrelated is the mean similarity of texts on different subjects.
	Unrelated float64
	// Matching is the mean similarity of a question and its answer, or of two paraphrases.
	Matching float64
}

// Normalize returns 0 for the similarity of unrelated texts and 1 for that of matching texts.
// The result can lie outside that range.
func (s Scale) Normalize(similarity float64) float64 {
	if s.Matching <= s.Unrelated {
		return similarity
	}
	return (similarity - s.Unrelated) / (s.Matching - s.Unrelated)
}

// calibrationSamples are on different subjects, and their variants share few words.
var calibrationSamples = []struct{ question, statement, paraphrase string }{
	{"Why do leaves change colour?", "Trees stop making chlorophyll in autumn, which reveals yellow pigments.", "In the fall the green fades from foliage and its other colours show."},
	{"What makes prices go up?", "Inflation rises when demand for goods grows faster than supply.", "Things get more expensive if people want to buy more than is produced."},
	{"How can I rest better at night?", "A cool, dark bedroom and a regular bedtime improve sleep.", "Going to bed at the same hour in an unlit, chilly room helps you sleep well."},
	{"What brought Rome down?", "The Roman Empire collapsed after invasions and civil wars.", "Foreign attacks and internal conflict ended imperial Rome."},
	{"How do I find bugs early?", "Automated tests catch software errors before a release.", "Checking code automatically reveals defects before it ships."},
	{"¿Cómo se enseña a un perro?", "Los cachorros aprenden más rápido con premios que con castigos.", "Recompensar a un perro joven funciona mejor que regañarlo."},
}

// MeasureScale returns the Scale for role of the model behind embed.
func MeasureScale(role Role, embed func(Role, []string) ([]Vector, error)) (Scale, error) {
	var probes, statements []string
	for _, sample := range calibrationSamples {
		probe := sample.paraphrase
		if role == RoleQuery {
			probe = sample.question
		}
		probes, statements = append(probes, probe), append(statements, sample.statement)
	}
	probeVectors, err := embed(role, probes)
	if err != nil {
		return Scale{}, err
	}
	if role == RoleQuery {
		role = RoleDocument
	}
	statementVectors, err := embed(role, statements)
	if err != nil {
		return Scale{}, err
	}
	var scale Scale
	sampleCount := float64(len(calibrationSamples))
	for i, probe := range probeVectors {
		for j, statement := range statementVectors {
			if i == j {
				scale.Matching += probe.Similarity(statement) / sampleCount
			} else {
				scale.Unrelated += probe.Similarity(statement) / (sampleCount * (sampleCount - 1))
			}
		}
	}
	return scale, nil
}
