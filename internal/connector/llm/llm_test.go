package llm

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// fake is a strict endpoint: it fails a request that carries tools, or anything
// but the instructions and the report.
func fake(t *testing.T, status int, content string) *Model {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Model    string    `json:"model"`
			Messages []message `json:"messages"`
		}
		decoder := json.NewDecoder(r.Body)
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil || len(request.Messages) != 2 || request.Messages[1] != (message{"user", "Rebar done."}) {
			t.Errorf("the model was sent %+v: %v", request, err)
		}
		if r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer made-up-key" {
			t.Errorf("request to %s with %v", r.URL, r.Header)
		}
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": message{"assistant", content}}}})
	}))
	t.Cleanup(server.Close)
	return &Model{URL: server.URL + "/v1/", Name: "reader", Key: "made-up-key"}
}

func TestTheModelSeesOnlyTheReport(t *testing.T) {
	answer := "<think>{hm}</think>```json\n" + `{"observations": [{"package": "", "kind": "progress", "quote": "Rebar done.", "percent": 100}]}` + "\n```"
	found, err := fake(t, http.StatusOK, answer).Read(t.Context(), "Rebar done.")
	if err != nil || len(found) != 1 || found[0].Quote != "Rebar done." || *found[0].Percent != 100 {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestFailuresAreNamedWithoutTheKey(t *testing.T) {
	for status, want := range map[int]string{200: "list of observations", 401: "401", 307: "307"} {
		_, err := fake(t, status, "Bad key made-up-key").Read(t.Context(), "Rebar done.")
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "made-up-key") {
			t.Errorf("status %d gave %v", status, err)
		}
	}
}

func FuzzAnAnswerIsAListOrAnError(f *testing.F) {
	f.Add("<think>{}</think>```json\n" + `{"observations": [{"package": "WP-1", "kind": "progress", "quote": "Half done.", "percent": 50}]}` + "\n```")
	f.Fuzz(func(t *testing.T, content string) {
		if found, err := parseAnswer(content); (found == nil) == (err == nil) {
			t.Errorf("got %v, %v", found, err)
		}
	})
}
