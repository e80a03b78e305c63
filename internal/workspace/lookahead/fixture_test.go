package lookahead_test

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

// The clock stands on Tuesday 10 March 2026.
const (
	packages = `Package,Title,Location,Trade,Company,Activity,Drawings,Inspections,Predecessors,Start,Finish,Rate
WP-1,Level 3 pour,Tower/L3/East,Concrete,Riverside Concrete,X10,S-301:7,Rebar,,2026-03-11,2026-03-12,212.50 per m3
WP-2,Level 3 ducts,Tower/L3/East,HVAC,hvac,X20,M-301,,WP-1,2026-03-16,2026-03-20,184.75 per metre
WP-3,Planting,Site/Forecourt,Landscaping,,X30,,,,2026-03-12,2026-03-13,
`
	drawings    = "Drawing,Revision,Status,Published\nS-301,7,For construction,2026-02-02\nM-301,B,IFC,2026-02-02\n"
	revision8   = "Drawing,Revision,Status,Published\nS-301,8,For construction,2026-03-10\n"
	inspections = "Inspection,Package,Type,Section,Result,Inspected\n"
	rebarPassed = inspections + "IN-1,WP-1,Rebar,Grid A-C,Passed,2026-03-05\n"
)

// A project is a small site on which WP-1 and WP-3 are reviewable.
type project struct {
	*servertest.Server
	t             *testing.T
	person, agent *servertest.Caller // the superintendent, and their agent
}

func newProject(t *testing.T, extra ...*action.Module) project {
	t.Helper()
	p := on(t, servertest.Empty(t, extra...))
	p.imports("drawings.csv", drawings)
	p.imports("packages.csv", packages)
	p.imports("inspections.csv", rebarPassed)
	return p
}

func on(t *testing.T, server *servertest.Server) project {
	return project{server, t, server.Person("superintendent"), server.Agent("superintendent")}
}

func (p project) imports(name, content string) servertest.Reply {
	p.t.Helper()
	return p.person.Does("import_register", args{"file": p.person.Upload(name, []byte(content))})
}

func (p project) read(id string) servertest.Reply {
	p.t.Helper()
	return p.agent.Does("get_package", args{"package": id})
}

// is checks a package's state and then the codes of its reasons.
func (p project) is(id, want string) {
	p.t.Helper()
	read := p.read(id)
	words := []string{read.Text("state")}
	for _, code := range read.Get("reasons.#.code").Array() {
		words = append(words, code.String())
	}
	if got := strings.Join(words, " "); got != want {
		p.t.Fatalf("%s is %q, want %q: %s", id, got, want, read.Result)
	}
}

// at adds a package's id and version to the arguments.
func (p project) at(id string, arguments args) args {
	p.t.Helper()
	arguments["package"], arguments["expected_version"] = id, p.read(id).Version
	return arguments
}

// approved has the agent propose and the superintendent approve. It returns the
// arguments of the command.
func (p project) approved(tool, id string, arguments args) args {
	p.t.Helper()
	ticket := p.agent.Does(tool, p.at(id, arguments))
	p.person.Does("approve_proposal", args{"proposal": ticket.Text("proposal"), "digest": ticket.Text("digest")})
	return args{"proposal": ticket.Text("proposal")}
}

func (p project) release(id string) {
	p.t.Helper()
	p.agent.Does("apply_package_change", p.approved("propose_release", id, args{"reason": "It is clear."}))
}

// asNeighbour does what another workspace or a connector would.
func (p project) asNeighbour(work func(*action.Call) error) {
	p.t.Helper()
	if err := p.Runner.Do(p.t.Context(), action.Request{Who: access.System, Project: demo.ProjectID, Action: "neighbour"}, work); err != nil {
		p.t.Fatal(err)
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %s", part, text)
		}
	}
}
