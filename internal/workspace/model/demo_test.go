package model_test

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

func TestDemo(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	for _, name := range []string{"list_models", "list_clashes", "list_clash_tests"} {
		t.Log(agent.Does(name, args{}).Raw)
	}
	t.Log(agent.Does("get_clash", args{"clash": "CL-001"}).Raw)
	t.Log(agent.Does("get_element", args{"element": "D22"}).Raw)
}
