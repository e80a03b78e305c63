package model_test

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

func TestDemoListsTheDuctAgainstTheBeam(t *testing.T) {
	agent := servertest.Demo(t).Agent("manager")
	agent.Does("list_clashes", args{}).Want("clashes", "5").Want("problems", "4").Want(`groups.#(count==2).title`, "P07 hits 2 elements")
	id := agent.Does("list_clashes", args{"text": "d22"}).Want("clashes", "1").Text("groups.0.clashes.0.id")
	agent.Does("get_clash", args{"clash": id}).Want("title", "D22 hits B14").Want("depth", "0.15").Want("storey", "Level 4")
}
