package web_test

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestACrowdOfViewersAllHearOfTheLastWrite(t *testing.T) {
	server := servertest.Empty(t, pours.Module)
	agent := server.Agent("manager")
	crowd := make([]<-chan string, 250)
	for i := range crowd {
		crowd[i] = follow(t, server, agent)
	}
	for range 30 {
		agent.Does("plan_pour", args{"name": "Slab"})
	}
	for i, events := range crowd {
		heard := false
		for event := range events {
			if heard = strings.Contains(event, `"POUR-030"`); heard {
				break
			}
		}
		if !heard {
			t.Fatalf("the stream of viewer %d ended first", i)
		}
	}
}
