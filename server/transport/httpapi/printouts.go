package httpapi

import (
	"net/http"

	"github.com/idea-leash/leash/server/feature/report"
)

func (s *Server) addPrintoutRoutes(r *router) {
	r.add("GET /api/print/walks/{id}", "getWalkPrintout", "Get the content of a walk's printed page", s.getWalkPrintout)
	r.add("GET /api/print/months/{month}", "getMonthPrintout", "Get the content of a month's printed pages", s.getMonthPrintout)
}

func (s *Server) getWalkPrintout(r *http.Request, input struct {
	ID   string `path:"id" doc:"The walk's ID."`
	Ends string `query:"ends" doc:"The value show includes the start and end of the route."`
}) (report.Printout, error) {
	return s.deps.Reports.GetWalkPrintout(r.Context(), input.ID, input.Ends == "show")
}

func (s *Server) getMonthPrintout(r *http.Request, input struct {
	Month string `path:"month" doc:"A month, such as 2026-08."`
	Ends  string `query:"ends" doc:"The value show includes the start and end of each route."`
}) ([]report.Printout, error) {
	return s.deps.Reports.GetMonthPrintout(r.Context(), input.Month, input.Ends == "show")
}
