package action_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// countTicket adds a ticket to the slab, after whatever meanwhile does. It returns
// how often the handler ran.
func countTicket(t *testing.T, server *servertest.Server, meanwhile func(c *action.Call, run int) error) (runs int) {
	t.Helper()
	request := action.Request{Who: access.System, Project: "riverside", Action: "tally"}
	err := server.Runner.Do(t.Context(), request, func(c *action.Call) error {
		runs++
		slab, err := pours.Pours.Get(c, "POUR-001")
		if err != nil {
			return err
		}
		slab.Body.Tickets++
		slab.Save()
		return meanwhile(c, runs)
	})
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

func TestACallRunsAgainOnlyIfWhatItReadHasChanged(t *testing.T) {
	for name, tc := range map[string]struct {
		rival     string
		arguments args
		runs      int
		tickets   string
	}{
		"another pour is planned":  {"plan_pour", args{"name": "Core wall"}, 1, "1"},
		"the same pour is counted": {"count_ticket", slab, 2, "2"},
	} {
		t.Run(name, func(t *testing.T) {
			server, agent := withSlab(t)
			runs := countTicket(t, server, func(_ *action.Call, run int) error {
				if run == 1 {
					agent.Does(tc.rival, tc.arguments)
				}
				return nil
			})
			if agent.Does("get_pour", slab).Want("tickets", tc.tickets); runs != tc.runs {
				t.Errorf("it ran %d times, want %d", runs, tc.runs)
			}
		})
	}
}

// Under the lock, the rival's call in these two tests would wait for ever.

func TestASlowCallRunsAgainWithoutHoldingOthersUp(t *testing.T) {
	server, agent := withSlab(t)
	countTicket(t, server, func(_ *action.Call, run int) error {
		if run < 3 {
			time.Sleep(action.QuickHandler)
			agent.Does("count_ticket", slab)
		}
		return nil
	})
	agent.Does("get_pour", slab).Want("tickets", "3")
}

func TestAContestedCallThatProvesHeavyLeavesTheLock(t *testing.T) {
	for name, work := range map[string]func(c *action.Call, file string) error{
		"it reads a file": func(c *action.Call, file string) error {
			_, err := c.File(file)
			return err
		},
		"it searches until it is stopped, and takes what it has": func(c *action.Call, _ string) error {
			<-c.Context().Done()
			return nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			server, agent := withSlab(t)
			file := agent.Upload("tickets.csv", []byte("ticket"))
			server.Runner.Contest("tally")
			runs := countTicket(t, server, func(c *action.Call, run int) error {
				if run == 1 {
					return work(c, file)
				}
				agent.Does("plan_pour", args{"name": "Core wall"})
				return nil
			})
			if agent.Does("get_pour", slab).Want("tickets", "1"); runs != 2 {
				t.Errorf("it ran %d times, want 2", runs)
			}
		})
	}
}

func TestAJobThatFailsIsTriedAgain(t *testing.T) {
	module := &action.Module{Name: "pumps"}
	done := make(chan int, 1)
	job := action.DefineJob(module, "prime", func(_ context.Context, w action.Worker, _ action.None) error {
		if w.Attempt == 1 {
			return errors.New("the line is blocked")
		}
		done <- w.Attempt
		return nil
	})
	server := servertest.Empty(t, module)
	request := action.Request{Who: access.System, Project: "riverside", Action: "order_pump"}
	if err := server.Runner.Do(t.Context(), request, func(c *action.Call) error { return job.Enqueue(c, action.None{}) }); err != nil {
		t.Fatal(err)
	}
	server.Work()
	if attempt := <-done; attempt != 2 {
		t.Errorf("it was done at attempt %d, want 2", attempt)
	}
}
