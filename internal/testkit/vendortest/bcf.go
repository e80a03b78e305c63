package vendortest

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"image/png"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

type bcfServer struct {
	*Fake
	schemas map[string][2]string // of the request and the reply, by route
}

// BCF starts a fake with the project "tower one". Its tables are topics, snapshots, and
// comments/GUID and viewpoints/GUID for each topic.
func BCF(t testing.TB, now func() time.Time) *Fake {
	t.Helper()
	s := bcfServer{start(t, now, nil), map[string][2]string{}}
	if folder := descriptions(t); folder != "" {
		s.describe = s.description(filepath.Join(folder, "bcf"))
	}
	s.mux.HandleFunc("GET /oauth/authorize", s.authorize)
	s.mux.HandleFunc("POST /oauth/token", func(w http.ResponseWriter, r *http.Request) {
		id, secret, _ := r.BasicAuth()
		s.grant(w, id, secret, r.PostFormValue, false)
	})
	for path, body := range map[string]Row{
		"versions": {"versions": []Row{{"api_id": "bcf", "version_id": "3.0", "api_base_url": s.URL + "/api/bcf"}}},
		"1.0/auth": {"oauth2_auth_url": s.URL + "/oauth/authorize", "oauth2_token_url": s.URL + "/oauth/token"},
	} {
		s.mux.HandleFunc("GET /foundation/"+path, func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, body) })
		s.schemas["GET /foundation/"+path] = [2]string{"", "../foundation/" + filepath.Base(path) + "_GET"}
	}
	always := func(body any) func(*http.Request) (int, any) {
		return func(*http.Request) (int, any) { return http.StatusOK, body }
	}
	const project = "/api/bcf/projects/{project}"
	const topic = project + "/topics/{topic}"
	s.route("GET /foundation/1.0/current-user", "", "../foundation/user_GET", always(Row{"id": "coordinator@example.com"}))
	s.route("GET /api/bcf/projects", "", "Project/project_GET", always([]Row{{"project_id": "tower one", "name": "Riverside"}}))
	s.route("GET "+project+"/extensions", "", "Project/extensions_GET", always(Row{
		"topic_type": []string{"Issue"}, "topic_status": []string{"Open", "Closed"},
		"topic_label": []string{}, "snippet_type": []string{}, "priority": []string{}, "users": []string{}, "stage": []string{},
	}))
	s.routeTopics(project, topic)
	for part, schema := range map[string]string{"comments": "Collaboration/Comment/comment", "viewpoints": "Collaboration/Viewpoint/viewpoint"} {
		s.route("GET "+topic+"/"+part, "", schema+"_GET", func(r *http.Request) (int, any) {
			rows := s.list(part+"/"+r.PathValue("topic"), func(Row) bool { return true })
			for _, row := range rows {
				delete(row, "components")
			}
			return http.StatusOK, rows
		})
		s.route("POST "+topic+"/"+part, schema+"_POST", "", func(r *http.Request) (int, any) {
			row := decode[Row](r)
			if snapshot, ok := row["snapshot"].(Row); ok {
				s.takeSnapshot(snapshot)
			}
			if delete(row, "snapshot"); part == "comments" {
				maps.Copy(row, Row{"date": s.Stamp(), "author": "coordinator@example.com", "topic_guid": r.PathValue("topic")})
			}
			s.find("topics", r.PathValue("topic"))["modified_date"] = s.Stamp()
			return s.create(part+"/"+r.PathValue("topic"), row)
		})
	}
	for _, part := range []string{"selection", "coloring", "visibility"} {
		s.route("GET "+topic+"/viewpoints/{view}/"+part, "", "Collaboration/Viewpoint/"+part+"_GET", func(r *http.Request) (int, any) {
			components, _ := s.find("viewpoints/"+r.PathValue("topic"), r.PathValue("view"))["components"].(Row)
			if components[part] == nil {
				return http.StatusOK, Row{}
			}
			return http.StatusOK, Row{part: components[part]}
		})
	}
	return s.Fake
}

func (s bcfServer) routeTopics(project, topic string) {
	const schema = "Collaboration/Topic/topic"
	s.route("GET "+project+"/topics", "", schema+"_GET", func(r *http.Request) (int, any) {
		since, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Query().Get("$filter"), "modified_date gt "), " ")
		rows := s.list("topics", func(row Row) bool {
			return within(row["modified_date"], since, "..") || within(row["creation_date"], since, "..")
		})
		return http.StatusOK, page(rows, number(r, "$skip"), pageSize)
	})
	s.route("POST "+project+"/topics", schema+"_POST", schema+"_GET", func(r *http.Request) (int, any) {
		row := decode[Row](r)
		maps.Copy(row, Row{"server_assigned_id": strconv.Itoa(s.nextID()), "creation_date": s.Stamp(), "creation_author": "coordinator@example.com"})
		return s.create("topics", row)
	})
	s.route("GET "+topic, "", schema+"_GET", func(r *http.Request) (int, any) { return http.StatusOK, s.find("topics", r.PathValue("topic")) })
	s.route("PUT "+topic, schema+"_PUT", schema+"_GET", func(r *http.Request) (int, any) {
		row := s.find("topics", r.PathValue("topic"))
		maps.DeleteFunc(row, func(key string, _ any) bool {
			return key != "guid" && key != "server_assigned_id" && !strings.HasPrefix(key, "creation_")
		})
		maps.Copy(row, decode[Row](r))
		row["modified_date"] = s.Stamp()
		return http.StatusOK, row
	})
}

func (s bcfServer) route(pattern, request, response string, answer func(*http.Request) (int, any)) {
	s.schemas[pattern] = [2]string{request, response}
	s.signed(pattern, Row{"message": "Unauthorized"}, func(w http.ResponseWriter, r *http.Request) {
		if topic := r.PathValue("topic"); topic != "" && s.find("topics", topic) == nil {
			reply(w, http.StatusNotFound, Row{"message": "No such topic"})
			return
		}
		status, body := answer(r)
		reply(w, status, body)
	})
}

func (s bcfServer) find(table, guid string) Row {
	for _, row := range s.tables[table] {
		if row["guid"] == guid {
			return row
		}
	}
	return nil
}

func (s bcfServer) create(table string, row Row) (int, any) {
	if guid, _ := row["guid"].(string); s.find(table, guid) != nil {
		return http.StatusConflict, Row{"message": "The GUID is taken"}
	}
	s.tables[table] = append(s.tables[table], row)
	return http.StatusCreated, row
}

func (s bcfServer) description(folder string) description {
	return func(r *http.Request, body []byte, answer *httptest.ResponseRecorder) (err error) {
		if r.Pattern == "" {
			return errors.New("there is no such operation")
		}
		for i, text := range [][]byte{body, answer.Body.Bytes()} {
			var value any
			schema := s.schemas[r.Pattern][i]
			if schema == "" || i == 1 && answer.Code >= http.StatusMultipleChoices {
				continue
			}
			err = errors.Join(err, json.Unmarshal(text, &value))
			list, isList := value.([]any)
			if !isList {
				list = []any{value}
			}
			for _, entry := range list {
				err = errors.Join(err, draft3(filepath.Join(folder, "Schemas", schema+".json"), entry))
			}
		}
		return err
	}
}

// takeSnapshot notes a PNG's size, and holds it to the API's limit.
func (s bcfServer) takeSnapshot(snapshot Row) {
	const maxSide = 1500
	data, _ := snapshot["snapshot_data"].(string)
	size, err := png.DecodeConfig(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
	if snapshot["snapshot_type"] == "png" && (err != nil || max(size.Width, size.Height) > maxSide) {
		s.t.Errorf("a snapshot is %d by %d pixels: %v", size.Width, size.Height, err)
	}
	s.tables["snapshots"] = append(s.tables["snapshots"], Row{"width": size.Width, "height": size.Height})
}
