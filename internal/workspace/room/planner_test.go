package room_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

// A planner is one room plan, with its agent and its person.
type planner struct {
	t             *testing.T
	server        *servertest.Server
	agent, person *servertest.Caller
	id            string
}

func start(t *testing.T, scene string) planner {
	t.Helper()
	server := servertest.Empty(t)
	p := planner{t: t, server: server, agent: server.Agent("manager"), person: server.Person("manager")}
	p.id = p.person.Does("create_room_plan", args{"scene": scene}).Text("room")
	return p
}

func (p planner) page() servertest.Reply { return p.person.Does("get_room_page", args{"room": p.id}) }

// reading adds the room's id to some arguments.
func (p planner) reading(more args) args {
	all := args{"room": p.id}
	maps.Copy(all, more)
	return all
}

// now adds its version too.
func (p planner) now(more args) args {
	all := p.reading(more)
	all["expected_version"] = p.page().Version
	return all
}

func (p planner) does(tool string, more args) servertest.Reply {
	p.t.Helper()
	return p.agent.Does(tool, p.now(more))
}

func (p planner) reads(tool string, more args) servertest.Reply {
	p.t.Helper()
	return p.agent.Does(tool, p.reading(more))
}

func (p planner) refused(code refusal.Code, tool string, more args) refusal.Refusal {
	p.t.Helper()
	version := p.page().Version
	refused := p.agent.IsRefused(code, tool, p.now(more))
	if p.page().Version != version {
		p.t.Fatalf("a refused %s changed the room", tool)
	}
	return *refused
}

func (p planner) send(fix refusal.Fix) servertest.Reply {
	p.t.Helper()
	return p.agent.Does(fix.Action, fix.Arguments)
}

// asks checks that a call waits for the person, who then answers. It returns what the person was told.
func (p planner) asks(tool string, arguments args, allow bool) string {
	p.t.Helper()
	arguments["wait_seconds"] = 0
	p.refused(refusal.NobodyAnswered, tool, arguments)
	asked := p.person.Does("list_asks", nil)
	p.person.Does("answer_ask", args{"ask": asked.Text("asks.0.id"), "allow": allow, "reason": "It suits me."})
	if allow {
		p.does(tool, arguments)
	} else {
		p.refused(refusal.Declined, tool, arguments)
	}
	return asked.Text("asks.0")
}

func (p planner) offers(tool string) bool {
	return slices.Contains(p.reads("get_room", nil).Tools, tool)
}

func mustMention(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not mention %q", text, part)
		}
	}
}
