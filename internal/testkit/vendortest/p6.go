package vendortest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// P6 starts a fake with project 300, whose data date is 9 March 2026, and one
// five-day calendar, 1. Its tables are activity, relationship and logouts. Its API
// is at URL + "/p6ws".
func P6(t testing.TB, now func() time.Time) *Fake {
	t.Helper()
	const api = "/p6ws/restapi"
	byAuthToken := func(r *http.Request) bool { return r.Header.Get("authToken") != "" }
	f := start(t, now, withZones(openAPI(t, api, byAuthToken, "p6/p6-eppm.openapi.json")))
	f.isWrite = func(r *http.Request) bool {
		return r.Method != http.MethodGet && (r.URL.Path == api+"/activity" || r.URL.Path == api+"/relationship")
	}
	f.tables["project"] = []Row{{"ObjectId": 300, "Id": "RIV", "Name": "Riverside", "ParentEPSObjectId": 1, "DataDate": "2026-03-09T08:00:00", "ActivityDefaultCalendarObjectId": 1}}
	f.tables["calendar"] = []Row{{"ObjectId": 1, "Name": "Five days", "Type": "Global"}}
	admitted := func(r *http.Request) bool {
		return r.Header.Get("authToken") == base64.StdEncoding.EncodeToString([]byte(User+":"+Secret)) ||
			r.Header.Get("username") == User && r.Header.Get("password") == Secret
	}
	f.mux.HandleFunc("POST "+api+"/login", func(w http.ResponseWriter, r *http.Request) {
		if !admitted(r) || r.URL.Query().Get("DatabaseName") == "" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		http.SetCookie(w, &http.Cookie{Name: "JSESSIONID", Value: f.issue(time.Hour)})
	})
	f.mux.HandleFunc("POST /p6ws/oauth/token", func(w http.ResponseWriter, r *http.Request) {
		if !admitted(r) {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		fmt.Fprint(w, f.issue(time.Hour))
	})
	f.signed("POST "+api+"/logout", "", func(_ http.ResponseWriter, r *http.Request) {
		if cookie, err := r.Cookie("JSESSIONID"); err == nil {
			delete(f.access, cookie.Value)
			f.tables["logouts"] = append(f.tables["logouts"], Row{"session": cookie.Value})
		}
	})
	f.signed("GET "+api+"/activity/fields", "", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "ObjectId,Id,Name") })
	f.signed("GET "+api+"/{object}", "", f.p6List)
	f.signed("POST "+api+"/{object}", "", func(w http.ResponseWriter, r *http.Request) {
		for _, row := range decode[[]Row](r) {
			maps.Copy(row, Row{"ObjectId": f.nextID(), "LastUpdateDate": strings.TrimSuffix(f.Stamp(), "Z")})
			if r.PathValue("object") == "relationship" {
				maps.Copy(row, Row{"SuccessorProjectObjectId": 300, "PredecessorProjectObjectId": 300})
			}
			f.tables[r.PathValue("object")] = append(f.tables[r.PathValue("object")], row)
		}
		reply(w, http.StatusCreated, fmt.Sprint(f.serial))
	})
	f.signed("PUT "+api+"/{object}", "", func(w http.ResponseWriter, r *http.Request) {
		for _, edit := range decode[[]Row](r) {
			for _, row := range f.tables[r.PathValue("object")] {
				if fmt.Sprint(row["ObjectId"]) == fmt.Sprint(edit["ObjectId"]) {
					maps.Copy(row, edit)
					row["LastUpdateDate"] = strings.TrimSuffix(f.Stamp(), "Z")
				}
			}
		}
		reply(w, http.StatusOK, true)
	})
	f.signed("POST "+api+"/export/exportProjects", "", f.p6Export)
	return f
}

// withZones checks dates as if they had a zone. P6's have none, though its description calls them date-time.
func withZones(check description) description {
	if check == nil {
		return nil
	}
	local := regexp.MustCompile(`(T\d\d:\d\d:\d\d)"`)
	zoned := func(body []byte) []byte { return local.ReplaceAll(body, []byte(`${1}Z"`)) }
	return func(r *http.Request, body []byte, answer *httptest.ResponseRecorder) error {
		copied := *answer
		copied.Body = bytes.NewBuffer(zoned(answer.Body.Bytes()))
		return check(r, zoned(body), &copied)
	}
}

// p6List gives the fields asked for, and those that the description says every row has.
func (f *Fake) p6List(w http.ResponseWriter, r *http.Request) {
	fields := append(strings.Split(r.URL.Query().Get("Fields"), ","),
		"Id", "Name", "Type", "ParentEPSObjectId", "ProjectObjectId", "WBSObjectId", "PredecessorActivityObjectId", "SuccessorActivityObjectId")
	field, value, filtered := strings.Cut(r.URL.Query().Get("Filter"), ":eq:")
	rows := f.list(r.PathValue("object"), func(row Row) bool { return !filtered || fmt.Sprint(row[field]) == value })
	for _, row := range rows {
		maps.DeleteFunc(row, func(name string, _ any) bool { return !slices.Contains(fields, name) })
	}
	reply(w, http.StatusOK, rows)
}

func (f *Fake) p6Export(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/xml")
	w.WriteHeader(http.StatusCreated)
	fmt.Fprint(w, `<?xml version="1.0" encoding="UTF-8"?><APIBusinessObjects xmlns="http://xmlns.oracle.com/Primavera/P6/V22.12/API/BusinessObjects"><Calendar>`)
	elements(w, f.tables["calendar"][0])
	fmt.Fprint(w, "<HoursPerDay>8</HoursPerDay><StandardWorkWeek>")
	for day := time.Sunday; day <= time.Saturday; day++ {
		fmt.Fprintf(w, "<StandardWorkHours><DayOfWeek>%s</DayOfWeek>", day)
		if day != time.Sunday && day != time.Saturday {
			fmt.Fprint(w, "<WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime>")
		}
		fmt.Fprint(w, "</StandardWorkHours>")
	}
	fmt.Fprint(w, "</StandardWorkWeek></Calendar><Project>")
	elements(w, f.tables["project"][0])
	fmt.Fprint(w, "<WBS><ObjectId>10</ObjectId><Code>L4</Code><Name>Level 4</Name><ProjectObjectId>300</ProjectObjectId></WBS>")
	for _, name := range []string{"Activity", "Relationship"} {
		for _, row := range f.tables[strings.ToLower(name)] {
			fmt.Fprintf(w, "<%s>", name)
			elements(w, row)
			fmt.Fprintf(w, "</%s>", name)
		}
	}
	fmt.Fprint(w, "</Project></APIBusinessObjects>")
}

func elements(w io.Writer, row Row) {
	for _, name := range slices.Sorted(maps.Keys(row)) {
		fmt.Fprintf(w, "<%s>%s</%[1]s>", name, html.EscapeString(fmt.Sprint(row[name])))
	}
}
