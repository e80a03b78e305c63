package passkey_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/testkit/authenticator"
	"github.com/holdpoint/holdpoint/internal/testkit/pours"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

type scene struct {
	*servertest.Server
	manager *servertest.Caller
	key     *authenticator.Key
	word    args // what approves PRO-001
}

// guarded returns a project that requires passkeys, with a proposal pending.
func guarded(t *testing.T) scene {
	t.Helper()
	s := scene{Server: servertest.Empty(t, pours.Module).UseName()}
	s.manager, s.key = authenticator.Enrol(t, s.Server, "manager")
	on := args{"required": true}
	s.key.For(s.manager, "set_passkey_policy", on).Does("set_passkey_policy", on)
	agent := s.Agent("manager")
	agent.Does("plan_pour", args{"name": "Level 8 slab", "company": "concrete", "depth": 0.2})
	s.word = args{"proposal": "PRO-001", "digest": agent.Does("propose_pour", args{"pour": "POUR-001", "expected_version": 1}).Text("digest")}
	return s
}

func verify(tx *store.Tx) (audit.Report, error) {
	project, err := tx.Project("riverside")
	if err != nil {
		return audit.Report{}, err
	}
	return audit.Verify(tx, project)
}

func TestAnApprovalNeedsTheApproversOwnVerifiedSignatureOfItsDigest(t *testing.T) {
	s := guarded(t)
	const approve = "approve_proposal"
	s.manager.IsRefused(refusal.ApprovalRequired, approve, s.word)
	s.Person("superintendent").IsRefused(refusal.ApprovalRequired, approve, s.word)

	_, colleagues := authenticator.Enrol(t, s.Server, "superintendent")
	unverified, elsewhere := *s.key, *s.key
	unverified.Verifies, elsewhere.Origin = false, "https://holdpoint.example.com"
	for _, wrong := range []*authenticator.Key{colleagues, &unverified, &elsewhere, authenticator.New(t, s.Runner.PublicURL)} {
		wrong.For(s.manager, approve, s.word).IsRefused(refusal.Forbidden, approve, s.word)
	}
	otherDigest := approval.Statement("riverside", "PRO-001", strings.Repeat("0", 64))
	s.key.Signing(s.manager, otherDigest).IsRefused(refusal.Forbidden, approve, s.word)
	late := s.key.For(s.manager, approve, s.word)
	s.Advance(6 * time.Minute)
	late.IsRefused(refusal.Forbidden, approve, s.word)
	s.manager.Does("get_proposal", args{"proposal": "PRO-001"}).Want("status", "pending")

	s.key.For(s.manager, approve, s.word).Does(approve, s.word).Want("status", "approved")
	err := s.Runner.Store.Read(t.Context(), func(tx *store.Tx) error {
		report, err := verify(tx)
		if report.Proofs != 2 {
			t.Errorf("verify checked %d proofs, want the policy's and the approval's", report.Proofs)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhoMayApproveCannotBeChangedByAClickAlone(t *testing.T) {
	s := guarded(t)
	invitation := args{"name": "Second manager", "role": "manager", "company": "contractor"}
	s.manager.IsRefused(refusal.ApprovalRequired, "set_passkey_policy", args{"required": false})
	s.manager.IsRefused(refusal.ApprovalRequired, "update_member", args{"user": "owner", "role": "manager", "company": "client"})
	s.manager.IsRefused(refusal.ApprovalRequired, "create_sign_in_link", args{"user": "manager"})
	s.manager.IsRefused(refusal.ApprovalRequired, "update_user", args{"user": "owner", "admin": true, "disabled": false})

	signed := s.key.For(s.manager, "invite_member", invitation)
	signed.IsRefused(refusal.Forbidden, "invite_member", args{"name": "Another", "role": "manager", "company": "contractor"})
	signed.Does("invite_member", invitation)
	signed.IsRefused(refusal.Forbidden, "invite_member", invitation)
}

func TestABrowserCannotEnrolAPasskeyOfItsOwn(t *testing.T) {
	server := servertest.Empty(t).UseName()
	server.Person("engineer").IsRefused(refusal.Forbidden, "begin_passkey", nil)
	slow := server.ByLink("engineer", "")
	server.Advance(16 * time.Minute)
	slow.IsRefused(refusal.Forbidden, "begin_passkey", nil)

	person, first, second := server.ByLink("engineer", ""), authenticator.New(t, server.Runner.PublicURL), authenticator.New(t, server.Runner.PublicURL)
	begun, begunAgain := person.Does("begin_passkey", nil), person.Does("begin_passkey", nil)
	person.Does("add_passkey", first.Create(begun))
	person.IsRefused(refusal.Forbidden, "add_passkey", second.Create(begunAgain))
	server.ByLink("engineer", "").IsRefused(refusal.ApprovalRequired, "begin_passkey", nil)
	person.Does("add_passkey", second.Create(first.For(person, "begin_passkey", nil).Does("begin_passkey", nil)))

	for _, id := range person.Does("list_passkeys", nil).Want("passkeys.#", "2").Get("passkeys.#.id").Array() {
		server.Person("manager").IsRefused(refusal.NotFound, "remove_passkey", args{"passkey": id.String()})
		person.Does("remove_passkey", args{"passkey": id.String()})
	}
	server.ByLink("engineer", "").IsRefused(refusal.Forbidden, "begin_passkey", nil)
	server.ByLink("engineer", access.RecoveryLabel).Does("begin_passkey", nil)
}

func TestAPasskeySignsInOnceForEachChallenge(t *testing.T) {
	server := servertest.Empty(t).UseName()
	_, key := authenticator.Enrol(t, server, "engineer")
	stranger := server.Bearer("")
	answer := func() []byte {
		_, options := stranger.Send(http.MethodPost, "/api/v1/session/challenge", nil)
		return key.Sign(options)
	}
	used := answer()
	server.SignIn("/api/v1/session/passkey", used).Does("get_account", nil).Want("id", "engineer")
	if again, _ := stranger.Send(http.MethodPost, "/api/v1/session/passkey", used); again.StatusCode != http.StatusForbidden {
		t.Errorf("a second use gave %s", again.Status)
	}
	server.Person("manager").Does("update_user", args{"user": "engineer", "admin": false, "disabled": true})
	if disabled, _ := stranger.Send(http.MethodPost, "/api/v1/session/passkey", answer()); disabled.StatusCode != http.StatusUnauthorized {
		t.Errorf("a disabled account got %s", disabled.Status)
	}
}

// Each case writes a well-chained entry past the rules, as somebody who holds
// the database could.
func TestVerifyFindsAnApprovalThatNoPasskeySigned(t *testing.T) {
	for name, tc := range map[string]struct {
		proof func(policys passkey.Proof) *passkey.Proof
		want  string
	}{
		"no proof":              {func(passkey.Proof) *passkey.Proof { return nil }, "no passkey signed that proposal's digest"},
		"another entry's proof": {func(p passkey.Proof) *passkey.Proof { return &p }, "no passkey signed that proposal's digest"},
		"a wrong signature":     {func(p passkey.Proof) *passkey.Proof { p.Signature[0]++; return &p }, "signature is wrong"},
	} {
		t.Run(name, func(t *testing.T) {
			s := guarded(t)
			request := action.Request{Who: access.Identity{User: "manager"}, Project: "riverside", Action: "approve_proposal"}
			err := s.Runner.Do(t.Context(), request, func(c *action.Call) error { return approveWith(c, tc.proof) })
			if err != nil {
				t.Fatal(err)
			}
			err = s.Runner.Store.Write(t.Context(), "", func(tx *store.Tx) error {
				if _, err := verify(tx); err == nil || !strings.Contains(err.Error(), tc.want) {
					t.Errorf("verify said %v, want %q", err, tc.want)
				}
				return tx.DeleteProject("riverside") // or the server's own last check would fail
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func approveWith(c *action.Call, makeProof func(passkey.Proof) *passkey.Proof) error {
	links, err := c.Snapshot().LedgerAfter(c.Project.ID, 0, 1)
	if err != nil {
		return err
	}
	var first struct{ Proof passkey.Proof }
	if err := json.Unmarshal(links[0].Entry, &first); err != nil {
		return err
	}
	if proof := makeProof(first.Proof); proof != nil {
		text, err := json.Marshal(proof)
		if err != nil {
			return err
		}
		c.Prove(text)
	}
	p, err := approval.Proposals.Get(c, "PRO-001")
	if err == nil {
		p.Body.Status = approval.Approved
		p.Save()
	}
	return err
}
