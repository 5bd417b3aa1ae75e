package httpapi

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"mime/multipart"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
	"github.com/idea-leash/leash/server/transport/operation"
)

const (
	jsonMediaType = "application/json"
	formMediaType = "multipart/form-data"
	maxJSONBytes  = 4 << 20
	maxJSONItems  = 100_000
)

type noInput struct{}

type idInput struct {
	ID string `path:"id" doc:"The resource's ID."`
}

type bodyInput[B any] struct{ Body B }

type idBodyInput[B any] struct {
	ID   string `path:"id" doc:"The resource's ID. The caller generates the ID of a resource that a PUT creates."`
	Body B
}

type textRequest struct {
	Text string `json:"text"`
}

// Each bind function adapts one signature of feature method to a handler.

func bindNothing[O any](call func(context.Context) (O, error)) handler[noInput, O] {
	return func(r *http.Request, _ noInput) (O, error) { return call(r.Context()) }
}

func bindID[O any](call func(context.Context, string) (O, error)) handler[idInput, O] {
	return func(r *http.Request, input idInput) (O, error) { return call(r.Context(), input.ID) }
}

func bindAction(call func(context.Context, string) error) handler[idInput, noContent] {
	return func(r *http.Request, input idInput) (noContent, error) {
		return noContent{}, call(r.Context(), input.ID)
	}
}

func bindBody[B, O any](call func(context.Context, B) (O, error)) handler[bodyInput[B], O] {
	return func(r *http.Request, input bodyInput[B]) (O, error) { return call(r.Context(), input.Body) }
}

func bindText[O any](call func(context.Context, string) (O, error)) handler[bodyInput[textRequest], O] {
	return bindBody(func(ctx context.Context, body textRequest) (O, error) { return call(ctx, body.Text) })
}

func bindIDAndBody[B, O any](call func(context.Context, string, B) (O, error)) handler[idBodyInput[B], O] {
	return func(r *http.Request, input idBodyInput[B]) (O, error) { return call(r.Context(), input.ID, input.Body) }
}

// bindWrite is bindIDAndBody for a method without a result.
func bindWrite[B any](call func(context.Context, string, B) error) handler[idBodyInput[B], ack] {
	return bindIDAndBody(func(ctx context.Context, id string, body B) (ack, error) { return ack{id}, call(ctx, id, body) })
}

func bindFiles[O any](call func(context.Context, operation.Files) (O, error)) handler[noInput, O] {
	return func(r *http.Request, _ noInput) (output O, err error) {
		form, err := openForm(r)
		if err != nil {
			return output, err
		}
		return call(r.Context(), iterateFiles(form))
	}
}

// optionalNumber is a query parameter whose value is nil when absent. huma does not bind pointers.
type optionalNumber struct{ value *float64 }

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *optionalNumber) UnmarshalText(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return strconv.ErrRange
	}
	n.value = &value
	return err
}

// Schema implements huma.SchemaProvider.
func (optionalNumber) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeNumber} }

// wholeNumber is a query parameter that is not negative. huma's uint could overflow an int.
type wholeNumber struct{ value int }

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *wholeNumber) UnmarshalText(text []byte) (err error) {
	if n.value, err = strconv.Atoi(string(text)); n.value < 0 {
		return strconv.ErrRange
	}
	return err
}

// Schema implements huma.SchemaProvider.
func (wholeNumber) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeInteger, Format: "int64", Minimum: new(0.0)}
}

// translateInputError converts the first of huma's parse errors to an application error.
func translateInputError(request huma.Context, _ int, message string, causes ...error) huma.StatusError {
	ctx := request.Context()
	detail, ok := errors.AsType[*huma.ErrorDetail](errors.Join(causes...))
	if !ok {
		return newErrorResponse(ctx, errors.New(message))
	}
	for _, parameter := range request.Operation().Parameters {
		if detail.Location == "query."+parameter.Name {
			return newErrorResponse(ctx, apperr.Invalid("httpapi.invalid_parameter."+cmp.Or(parameter.Schema.Format, parameter.Schema.Type), "name", parameter.Name))
		}
	}
	return newErrorResponse(ctx, apperr.Invalid("httpapi.invalid_json", "cause", detail.Message))
}

func readJSONBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, maxJSONBytes))
	if err != nil {
		return nil, err
	}
	return body, parselimit.CheckJSON(body, maxJSONItems)
}

func openForm(r *http.Request) (*multipart.Reader, error) {
	form, err := r.MultipartReader()
	if err != nil {
		return nil, apperr.Invalid("httpapi.form_required", "cause", err)
	}
	return form, nil
}

// iterateFiles streams each file of form, so that none is held in memory.
func iterateFiles(form *multipart.Reader) operation.Files {
	return func(visit func(string, io.Reader) error) error {
		for fileCount := 0; ; {
			part, err := form.NextPart()
			switch {
			case err == io.EOF && fileCount > 0: // Not errors.Is: the error for a truncated form wraps io.EOF.
				return nil
			case err != nil:
				return apperr.Invalid("httpapi.form_empty_or_truncated", "file_count", fileCount)
			case part.FileName() == "":
				continue
			}
			fileCount++
			if err := visit(part.FileName(), part); err != nil {
				return err
			}
		}
	}
}
