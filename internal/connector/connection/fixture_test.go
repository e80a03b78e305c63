package connection_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
	"github.com/holdpoint/holdpoint/internal/testkit/vendortest"
)

type (
	args   = servertest.Args
	row    = vendortest.Row
	faults = vendortest.Faults
)

const (
	packages = "Package,Title,Drawings,Inspections,Start,Finish\nWP-1,Level 3 pour,S-301:7,,2026-03-11,2026-03-12\nWP-2,Level 3 ducts,M-301:B,,2026-03-16,2026-03-20\n"
	lastWeek = "2026-03-02T10:00:00Z"
)

// A site is a project with one connection, CON-001, to a fake.
type site struct {
	*servertest.Server
	t             *testing.T
	fake          *vendortest.Fake
	person, agent *servertest.Caller
}

func newSite(t *testing.T) *site {
	t.Helper()
	t.Parallel()
	server := servertest.Empty(t)
	server.Set(outbound.AllowSetting, "127.0.0.1")
	s := &site{Server: server, t: t, person: server.Person("manager"), agent: server.Agent("manager")}
	s.person.Does("import_register", args{"file": s.person.Upload("packages.csv", []byte(packages))})
	server.Work()
	return s
}

func on(more args) args {
	all := args{"connection": "CON-001"}
	maps.Copy(all, more)
	return all
}

// connect does what a manager does on the page: signs in, picks the project and allows writes.
func (s *site) connect(vendor, method string, more args) {
	s.t.Helper()
	input := args{"vendor": vendor, "method": method, "address": s.fake.URL, "client_id": vendortest.ClientID, "client_secret": vendortest.Secret}
	maps.Copy(input, more)
	s.person.Does("create_connection", input)
	if method == "oauth" {
		s.signIn()
	}
	s.rest()
	s.configure(args{"project": s.get("setup.test.projects.0.id").String(), "writes": true})
}

func (s *site) configure(input args) {
	s.t.Helper()
	s.person.Does("configure_connection", on(input))
	s.rest()
}

// redirect returns where a browser would be sent next.
func (s *site) redirect(address string, header http.Header) (int, string) {
	s.t.Helper()
	request, _ := http.NewRequestWithContext(s.t.Context(), http.MethodGet, address, nil)
	maps.Copy(request.Header, header)
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		s.t.Fatal(err)
	}
	response.Body.Close()
	return response.StatusCode, response.Header.Get("Location")
}

func (s *site) visitVendor() (callback string) {
	s.t.Helper()
	_, body := s.person.Send(http.MethodPost, s.person.Path("/connections/CON-001/sign-in"), nil)
	_, callback = s.redirect(gjson.GetBytes(body, "url").String(), nil)
	return callback
}

func (s *site) signIn() {
	s.t.Helper()
	if status, to := s.redirect(s.visitVendor(), s.person.Header); !strings.HasSuffix(to, "tab=connections") {
		s.t.Fatalf("signing in ended with %d at %q", status, to)
	}
}

func (s *site) get(path string) gjson.Result {
	return s.person.Does("get_connection_settings", args{}).Get("connections.0." + path)
}

func (s *site) want(path, text string) {
	s.t.Helper()
	if got := s.get(path).String(); got != text {
		s.t.Fatalf("%s is %q, want %q in %s", path, got, text, s.get("@this"))
	}
}

// rest waits for the tests and syncs that have been asked for.
func (s *site) rest() {
	s.t.Helper()
	s.Eventually("the connection to rest", func() bool {
		s.Advance(0)
		setup := s.get("setup")
		return !setup.Get("testing").Bool() && !setup.Get("syncing").Bool()
	})
}

// poll lets time pass until the connection has been polled again.
func (s *site) poll(after time.Duration) {
	s.t.Helper()
	s.Advance(after)
	s.Eventually("a poll", func() bool {
		s.Advance(0)
		return s.get("tried").Time().Equal(s.Now())
	})
}

func (s *site) approve(ticket servertest.Reply) {
	s.t.Helper()
	s.person.Does("approve_proposal", args{"proposal": ticket.Text("proposal"), "digest": ticket.Text("digest")})
}

func (s *site) write(input args) { s.approve(s.agent.Does("propose_vendor_write", on(input))) }

// writeBecomes waits until the newest write has been tried and is in a state.
func (s *site) writeBecomes(state string) gjson.Result {
	s.t.Helper()
	var write gjson.Result
	s.Eventually("the write to be "+state, func() bool {
		write = s.get("outbox.0")
		if now := write.Get("state").String(); now != state && (now == "attention" || now == "confirmed") {
			s.t.Fatalf("the write is not %s: %s", state, write)
		}
		return write.Get("state").String() == state && (state == "confirmed" || write.Get("why").Exists())
	})
	return write
}

func (s *site) resolve(choice string) {
	write := s.get("outbox.0")
	s.person.Does("resolve_vendor_write", args{"vendor_write": write.Get("id").Str, "expected_version": write.Get("version").Int(), "choice": choice})
}

// writeThroughTimeOut has the vendor commit a write, time out, and stay down for a while.
func (s *site) writeThroughTimeOut(input args) {
	s.t.Helper()
	before := s.receipts()
	s.fake.Break(faults{TimeOut: 1, ThenDown: true})
	s.write(input)
	s.writeBecomes("sent")
	s.fake.Break(faults{})
	s.poll(5 * time.Minute)
	s.writeBecomes("confirmed")
	s.poll(5 * time.Minute)
	if got := s.receipts() - before; got != 1 {
		s.t.Errorf("the write has %d receipts, want 1", got)
	}
}

// outage loses the source, changes it meanwhile, and recovers.
func (s *site) outage(meanwhile func()) {
	s.t.Helper()
	s.want("state", "connected")
	s.fake.Break(faults{Down: true})
	s.poll(5 * time.Minute)
	s.want("state", "failing")
	meanwhile()
	s.fake.Break(faults{})
	s.poll(time.Hour)
	s.want("state", "connected")
}

func (s *site) look(work func(c *action.Call) error) {
	s.t.Helper()
	w, err := s.Runner.Worker(s.t.Context(), s.person.Project)
	if err == nil {
		err = w.Do(s.t.Context(), "look", work)
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) receipts() (n int) {
	s.look(func(c *action.Call) error {
		all, err := approval.Receipts.List(c, item.Query{})
		n = len(all)
		return err
	})
	return n
}

func (s *site) wantPackage(id, state string) {
	s.t.Helper()
	s.look(func(c *action.Call) error {
		found, err := works.Packages(c, works.Query{IDs: []string{id}})
		if got := string(found[0].State); got != state {
			s.t.Errorf("%s is %s, want %s: %s", id, got, state, s.agent.Does("get_package", args{"package": id}).Raw)
		}
		return err
	})
}

func (s *site) wantRows(table string, n int) []row {
	s.t.Helper()
	rows := s.fake.Rows(table)
	if len(rows) != n {
		s.t.Fatalf("the vendor has %d %s, want %d: %v", len(rows), table, n, rows)
	}
	return rows
}

// stores reports whether a text is in any version of any item, or in the ledger.
func (s *site) stores(text string) (found bool) {
	s.look(func(c *action.Call) error {
		tx, project := c.Snapshot(), c.Project.ID
		kinds, _ := tx.ItemKinds(project)
		for _, kind := range kinds {
			items, _ := tx.Items(project, store.ItemFilter{Kind: kind})
			for _, it := range items {
				versions, _ := tx.ItemVersions(project, kind, it.Key)
				for _, version := range versions {
					if strings.Contains(version.Title+string(version.Body), text) {
						found = true
						s.t.Logf("%q is in %s %s, version %d", text, kind, it.ID, version.Version)
					}
				}
			}
		}
		entries, err := tx.LedgerAfter(project, 0, 10_000)
		for _, entry := range entries {
			found = found || strings.Contains(string(entry.Entry), text)
		}
		return err
	})
	return found
}
