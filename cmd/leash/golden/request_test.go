package golden

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"
)

// send makes a request such as "GET /api/walks" and returns its status, content type and body.
// A body that starts with @ names a file of testdata/input. headers alternates names and values.
func (in *instance) send(request, body string, headers ...string) map[string]any {
	in.t.Helper()
	method, path, _ := strings.Cut(in.expandAliases(request), " ")
	contentType := "application/json"
	if name, isFile := strings.CutPrefix(body, "@"); isFile {
		body = readInput(in.t, name)
		contentType = http.DetectContentType([]byte(body))
	}
	req, err := http.NewRequestWithContext(in.t.Context(), method, in.url+path, strings.NewReader(in.expandAliases(body)))
	requireNoError(in.t, err)
	if body != "" {
		req.Header.Set("Content-Type", contentType)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	req.Host = req.Header.Get("Host")
	response, err := (&http.Client{Timeout: pollTimeout}).Do(req)
	requireNoError(in.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	requireNoError(in.t, err)

	result := map[string]any{"status": float64(response.StatusCode)}
	for _, name := range []string{"Content-Type", "Content-Disposition", "Content-Range", "Cache-Control"} {
		if value := response.Header.Get(name); value != "" {
			result[name] = value
		}
	}
	if policy := response.Header.Get("Content-Security-Policy"); policy == "sandbox" {
		result["Content-Security-Policy"] = policy
	}
	if strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		result["body"] = parseJSON(in.t, string(content))
	} else if len(content) > 0 {
		result["body"] = describeContent(string(content))
	}
	in.updateAliases()
	return result
}

// recordRequest records the response under the request and the start of its body.
func (in *instance) recordRequest(request, body string, masks ...string) map[string]any {
	in.t.Helper()
	response := in.send(request, body)
	in.record(strings.TrimSpace(fmt.Sprintf("%s %.60s", request, body)), response, masks...)
	return response
}

// recordGets records a GET of each path.
func (in *instance) recordGets(paths ...string) {
	in.t.Helper()
	for _, path := range paths {
		in.recordRequest("GET "+path, "")
	}
}

// sendForm posts a multipart form. Each field is name=value, or @name for a file of testdata/input.
func (in *instance) sendForm(path string, fields ...string) map[string]any {
	in.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, field := range fields {
		if name, isFile := strings.CutPrefix(field, "@"); isFile {
			part, err := form.CreateFormFile("file", name)
			requireNoError(in.t, err)
			_, _ = io.WriteString(part, readInput(in.t, name))
		} else {
			name, value, _ := strings.Cut(field, "=")
			requireNoError(in.t, form.WriteField(name, value))
		}
	}
	requireNoError(in.t, form.Close())
	return in.send("POST "+path, body.String(), "Content-Type", form.FormDataContentType())
}

func (in *instance) recordForm(path string, fields ...string) {
	in.t.Helper()
	in.record(fmt.Sprint("POST ", path, " ", fields), in.sendForm(path, fields...))
}

// describeContent returns text unchanged, and binary content as its type and hash.
func describeContent(content string) string {
	if utf8.ValidString(content) && !strings.Contains(content, "\x00") {
		return content
	}
	return fmt.Sprintf("%s sha256:%x", http.DetectContentType([]byte(content)), sha256.Sum256([]byte(content)))
}

// buildWalk returns the body of PUT /api/walks/{id} for a finished walk north along longitude,
// with one fix every 30 s for each of the speeds, in metres per second.
func buildWalk(kind string, start time.Time, longitude float64, speeds ...float64) string {
	const interval, metresPerDegree = 30 * time.Second, 111_195
	var fixes []string
	at, latitude := start, 38.71
	for i, speed := range speeds {
		at, latitude = start.Add(time.Duration(i)*interval), latitude+speed*interval.Seconds()/metresPerDegree
		fixes = append(fixes, fmt.Sprintf(`{"t":%d,"lat":%.6f,"lon":%.6f,"acc":4.5,"speed":%g,"ele":%d,"resumed":%t}`,
			at.UnixMilli(), latitude, longitude, speed, 20+2*i, i == 3))
	}
	return fmt.Sprintf(`{"kind":%q,"zone":"Europe/Lisbon","started_at":%q,"ended_at":%q,"fixes":[%s]}`,
		kind, start.Format(time.RFC3339), at.Format(time.RFC3339), strings.Join(fixes, ","))
}
