package httpapi

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"rsc.io/qr"

	"github.com/idea-leash/leash/server/transport/gpslogger"
)

func (s *Server) addLoggerRoutes(r *router) {
	r.add("GET /api/loggers", "listLoggerSetups", "List the setup of each GPS logger app", s.bindLoggerSetups(s.deps.Walks.GetLoggerToken))
	r.add("POST /api/loggers/reset", "resetLoggerToken", "Replace the logger token", s.bindLoggerSetups(s.deps.Walks.ResetLoggerToken))
	r.add("GET "+gpslogger.Path, "logFixFromQuery", "Store the fix in a GPS logger app's query", s.logFixes)
	r.add("POST "+gpslogger.Path, "logFixes", "Store the fixes in a GPS logger app's message", s.logFixes).
		setRequestMediaTypes(jsonMediaType, "application/x-www-form-urlencoded")
}

func (s *Server) logFixes(r *http.Request, _ struct {
	Token string `query:"token" doc:"The logger token, unless the app sends it as a password, bearer token or device ID."`
}) (json.RawMessage, error) {
	post, err := gpslogger.Decode(r)
	if err != nil {
		return nil, err
	}
	if err := s.deps.Walks.CheckLoggerToken(r.Context(), post.Token); err != nil {
		return nil, err
	}
	for _, device := range slices.Sorted(maps.Keys(post.FixesByDevice)) {
		if err := s.deps.Walks.AppendDeviceStream(r.Context(), post.App, device, post.FixesByDevice[device]); err != nil {
			return nil, err
		}
	}
	return post.Reply, nil
}

type loggerSetup struct {
	gpslogger.Setup
	QRCode string `json:"qr" doc:"A data URL of the QR code for link, or else url."`
}

func (s *Server) bindLoggerSetups(getToken func(context.Context) (string, error)) handler[noInput, []loggerSetup] {
	return func(r *http.Request, _ noInput) (setups []loggerSetup, err error) {
		secret, err := getToken(r.Context())
		if err != nil {
			return nil, err
		}
		for _, setup := range gpslogger.BuildSetups(r.Context(), cmp.Or(s.deps.GetPublicURL(), "http://"+r.Host), secret) {
			code, err := qr.Encode(cmp.Or(setup.Link, setup.URL), qr.L)
			if err != nil {
				return nil, fmt.Errorf("encode QR code for %s: %w", setup.App, err)
			}
			setups = append(setups, loggerSetup{setup, "data:image/png;base64," + base64.StdEncoding.EncodeToString(code.PNG())})
		}
		return setups, nil
	}
}
