package vendortest

import (
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Procore starts a fake with company 7 and project 42. Its tables are named by
// the ends of their paths: rfis, submittals, drawing_revisions, lists, items,
// coordination_issues, delivery_logs, notes_logs, change_events, hooks and triggers.
func Procore(t testing.TB, now func() time.Time) *Fake {
	t.Helper()
	notes := func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/notes_logs") }
	f := start(t, now, openAPI(t, "", notes, "procore/procore.openapi.json"))
	f.tables["companies"] = []Row{{"id": 7, "name": "General contractor"}}
	f.tables["projects"] = []Row{{"id": 42, "name": "Riverside"}}
	f.tables["potential_rfi_managers"] = []Row{{"id": 5, "name": "Project engineer"}}
	f.tables["statuses"] = []Row{{"id": 2, "name": "Closed"}, {"id": 1, "name": "Open", "default_status": true}}

	f.mux.HandleFunc("GET /oauth/authorize", f.authorize)
	f.mux.HandleFunc("POST /oauth/token", func(w http.ResponseWriter, r *http.Request) {
		body := decode[map[string]string](r)
		f.grant(w, body["client_id"], body["client_secret"], func(name string) string { return body[name] }, body["grant_type"] == "client_credentials")
	})
	const project, hooks = "/rest/v1.0/projects/42", "/rest/v2.0/companies/7/projects/42/webhooks"
	for _, path := range []string{
		"/rest/v1.0/companies", "/rest/v1.1/projects", project + "/rfis", project + "/rfis/potential_rfi_managers", project + "/drawing_revisions",
		"/rest/v1.1/projects/42/submittals", project + "/checklist/lists", "/rest/v1.0/observations/items", "/rest/v1.0/coordination_issues",
		project + "/delivery_logs", project + "/notes_logs", "/rest/v1.1/change_events", "/rest/v1.0/change_event/statuses",
	} {
		f.inCompany("GET "+path, f.procoreList)
	}
	f.inCompany("GET /rest/v1.0/me", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, Row{"id": 1, "name": "Holdpoint app"})
	})
	f.inCompany("GET "+project+"/rfis/{id}", func(w http.ResponseWriter, r *http.Request) {
		for _, row := range f.list("rfis", func(row Row) bool { return fmt.Sprint(row["id"]) == r.PathValue("id") }) {
			reply(w, http.StatusOK, row)
			return
		}
		reply(w, http.StatusNotFound, Row{"errors": "Item not found"})
	})
	f.inCompany("POST "+project+"/rfis", func(w http.ResponseWriter, r *http.Request) {
		if r.PostFormValue("rfi[rfi_manager_id]") != "5" {
			reply(w, http.StatusUnprocessableEntity, Row{"errors": Row{"rfi_manager": []string{"can't be blank"}}})
			return
		}
		reply(w, http.StatusCreated, f.procoreCreate("rfis", Row{"subject": r.PostFormValue("rfi[subject]"), "reference": r.PostFormValue("rfi[reference]"), "status": "draft"}))
	})
	f.inCompany("POST /rest/v1.1/change_events", func(w http.ResponseWriter, r *http.Request) {
		reply(w, http.StatusCreated, f.procoreCreate("change_events", decode[map[string]Row](r)["change_event"]))
	})
	f.inCompany("GET "+hooks+"/hooks", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, Row{"data": f.list("hooks", func(Row) bool { return true })})
	})
	f.inCompany("GET "+hooks+"/resources", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, Row{"data": []Row{{"name": "RFIs", "actions": []string{"create", "update"}}, {"name": "Timecards", "actions": []string{"create"}}}})
	})
	for table, path := range map[string]string{"hooks": "/hooks", "triggers": "/hooks/{hook}/triggers"} {
		f.inCompany("POST "+hooks+path, func(w http.ResponseWriter, r *http.Request) {
			row := decode[Row](r)
			row["id"] = strconv.Itoa(f.nextID())
			f.tables[table] = append(f.tables[table], row)
			reply(w, http.StatusCreated, Row{"data": row})
		})
	}
	return f
}

// inCompany answers a bare 404 to a request without the company's header, as Procore does.
func (f *Fake) inCompany(pattern string, handle http.HandlerFunc) {
	f.signed(pattern, Row{"errors": "Invalid Token"}, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Procore-Company-Id") != "7" {
			w.WriteHeader(http.StatusNotFound)
			return
		}
		handle(w, r)
	})
}

func (f *Fake) procoreList(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if spans := query.Get("filters[updated_at]") + query.Get("filters[created_at]"); strings.HasSuffix(r.URL.Path, "/rfis") && strings.Contains(spans, "T") {
		f.t.Errorf("the RFI list takes dates, and was sent %s", spans)
	}
	rows := f.list(r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:], func(row Row) bool {
		return within(row["updated_at"], query.Get("filters[updated_at]"), "...") && within(row["created_at"], query.Get("filters[created_at]"), "...") &&
			(row["deleted"] == true) == (query.Get("filters[deleted]") == "only") && (row["obsolete"] != true || query.Get("with_obsolete") == "true")
	})
	for _, row := range rows {
		delete(row, "questions") // only the single read has them
	}
	size := min(pageSize, number(r, "per_page"))
	offset := (number(r, "page") - 1) * size
	w.Header().Set("Total", strconv.Itoa(len(rows)))
	if offset+size < len(rows) {
		w.Header().Set("Link", fmt.Sprintf(`<%s%s?page=%d>; rel="next"`, f.URL, r.URL.Path, number(r, "page")+1))
	}
	reply(w, http.StatusOK, page(rows, offset, size))
}

func (f *Fake) procoreCreate(table string, fields Row) Row {
	row := Row{"id": f.nextID(), "number": strconv.Itoa(f.serial), "created_at": f.Stamp(), "updated_at": f.Stamp()}
	maps.Copy(row, fields)
	f.tables[table] = append(f.tables[table], row)
	return row
}
