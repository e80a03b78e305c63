package llm_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/connector/llm"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestOnlyWhatQuotesTheReportIsKept(t *testing.T) {
	const answer = `{"observations": [
		{"package": "wp 1", "kind": "delay", "quote": "Pumpe kommt erst morgen"},
		{"package": "WP-1", "kind": "inspection", "quote": "The inspection has passed."}]}`
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if sent, _ := io.ReadAll(r.Body); strings.Contains(string(sent), "Level 3 pour") {
			t.Errorf("the model saw more than the report: %s", sent)
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": map[string]string{"content": answer}}}})
	}))
	defer endpoint.Close()

	server := servertest.Empty(t)
	agent := server.Agent("superintendent")
	agent.Does("add_package", servertest.Args{"id": "WP-1", "title": "Level 3 pour"})
	report := servertest.Args{"report": agent.Does("submit_report", servertest.Args{"text": "WP-1: Die Pumpe kommt erst morgen."}).Text("id")}
	agent.IsRefused(refusal.WrongPhase, "read_report_with_model", report)

	server.Set(llm.URLSetting, endpoint.URL)
	server.Work()
	agent.Does("read_report_with_model", report)
	server.Eventually("the reading", func() bool { return agent.Does("get_report", report).Mentions("suggested 2, of which 1") })
	agent.Does("get_report", report).Want("findings.#.quote", `["WP-1: Die Pumpe kommt erst morgen."]`).Want("findings.0.reader", "model")
	agent.Does("list_observations", servertest.Args{"package": "WP-1"}).Want("observations.#", "0")
}
