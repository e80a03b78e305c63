package project_test

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestAnInvitationIsListedOnlyWhileItsMakerManages(t *testing.T) {
	type args = servertest.Args
	server := servertest.Empty(t)
	first, second := server.Person("manager"), server.Person("engineer")
	first.Does("invite_member", args{"name": "Site inspector", "role": "viewer", "company": "client"})
	first.Does("update_member", args{"user": "engineer", "role": "manager", "company": "client"})
	second.Does("list_invitations", nil).Want("invitations.#", "1")
	second.Does("update_member", args{"user": "manager", "role": "viewer", "company": "client"})
	second.Does("list_invitations", nil).Want("invitations.#", "0")
}
