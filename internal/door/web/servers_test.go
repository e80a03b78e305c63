package web_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/postgres"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

var (
	slab  = args{"name": "Slab", "company": "concrete", "remark": "Mind the sleeves."}
	erase = args{"pour": "POUR-001", "expected_version": 1}
)

// twoServers returns servers that share a database. On SQLite they are one.
func twoServers(t *testing.T, where store.Location) (first, second *servertest.Server) {
	t.Helper()
	first = servertest.On(t, where, pours.Module)
	if err := servertest.Staff(t.Context(), first.Runner); err != nil {
		t.Fatal(err)
	}
	first.Person("manager").Does("plan_pour", slab)
	if where.URL == "" {
		return first, first
	}
	return first, servertest.On(t, where, pours.Module)
}

// park has an agent make a call that waits for a person, and returns once its
// question is there. The channel gives the reply's status, or 0 if none comes.
func park(t *testing.T, server *servertest.Server, agent *servertest.Caller) <-chan int {
	t.Helper()
	body := strings.NewReader(`{"pour": "POUR-001", "expected_version": 1, "wait_seconds": 90}`)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+agent.Path("/actions/erase_remark"), body)
	if err != nil {
		t.Fatal(err)
	}
	request.Header = agent.Header.Clone()
	status := make(chan int, 1)
	go func() {
		defer close(status)
		if response, err := http.DefaultClient.Do(request); err == nil {
			response.Body.Close()
			status <- response.StatusCode
		}
	}()
	manager := server.Person("manager")
	server.Eventually("the question", func() bool { return manager.Does("list_asks", nil).Get("asks.#").Int() == 1 })
	return status
}

func TestRemovalEndsAccessAParkedCallAndLiveConnectionsOnEveryServer(t *testing.T) {
	for name, removal := range map[string]args{
		"remove_member": {"user": "engineer"},
		"update_user":   {"user": "engineer", "admin": false, "disabled": true},
	} {
		t.Run(name, func(t *testing.T) {
			postgres.OnBoth(t, func(t *testing.T, where store.Location) {
				first, second := twoServers(t, where)
				person, agent := second.Person("engineer"), second.Agent("engineer")
				parked := park(t, second, agent)
				request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, second.URL+person.Path("/events"), nil)
				request.Header = person.Header
				stream, err := http.DefaultClient.Do(request)
				if err != nil {
					t.Fatal(err)
				}
				defer stream.Body.Close()

				first.Person("manager").Does(name, removal)
				// A removal is announced as a change that names no item, and the stream must end before it.
				rest, _ := io.ReadAll(stream.Body)
				for event := range strings.Lines(string(rest)) {
					if strings.Contains(event, `"type":"change"`) && strings.Contains(event, `"items":[]`) {
						t.Errorf("the stream went on with %s", event)
					}
				}
				if status := <-parked; status != http.StatusUnauthorized && status != http.StatusNotFound {
					t.Errorf("the parked call ended with %d", status)
				}
				if reply := person.Call("get_project", nil); reply.OK {
					t.Error("the person still gets in")
				}
				agent.IsRefused(refusal.Forbidden, "get_project", nil)
			})
		})
	}
}

func TestAnUploadAQuestionAndAJobOutliveTheirServer(t *testing.T) {
	t.Parallel() // most of it is the queue's wait before a second attempt
	where := postgres.New(t)
	dying, survivor := twoServers(t, where)
	manager := dying.Person("manager")
	file := manager.Upload("packages.csv", []byte("Package,Title,Start,Finish\nWP-1,Level 3 pour,2026-03-11,2026-03-12\n"))
	manager.Does("plan_pour", slab)
	ticket := manager.Does("propose_pour", args{"pour": "POUR-002", "expected_version": 1})
	manager.Does("approve_proposal", args{"proposal": ticket.Text("proposal"), "digest": ticket.Text("digest")})
	manager.Does("place_pour", args{"proposal": ticket.Text("proposal")})
	agent := dying.Agent("manager")
	parked := park(t, dying, agent)

	dying.Stop()
	if status := <-parked; status != 0 {
		t.Errorf("the dead server answered %d", status)
	}
	abandonJobs(t, where)

	manager, again := survivor.Person("manager"), survivor.Bearer("")
	again.Header = agent.Header
	manager.Does("import_register", args{"file": file})
	manager.Does("answer_ask", args{"ask": "ASK-001", "allow": true})
	again.Does("erase_remark", erase)
	survivor.Work()
	survivor.Eventually("the job", func() bool { return manager.Does("get_pour", args{"pour": "POUR-002"}).Get("tickets").Int() == 1 })
}

// abandonJobs leaves the queue as a server does that died in the middle of its work, ten minutes ago.
func abandonJobs(t *testing.T, where store.Location) {
	t.Helper()
	db, err := pgx.Connect(t.Context(), where.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	done, err := db.Exec(t.Context(), "UPDATE river_job SET state = 'running', attempt = 1, attempted_at = now() - interval '10 minutes'")
	if err != nil || done.RowsAffected() == 0 {
		t.Fatalf("%v, %v", done, err)
	}
}
