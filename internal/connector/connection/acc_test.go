package connection_test

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/x509"
	"encoding/hex"
	"encoding/pem"
	"net/http"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/testkit/vendortest"
)

func issue(number int, title, updated string) row {
	return row{"id": bcf.GUID(title), "displayId": number, "title": title, "status": "open", "createdAt": updated, "updatedAt": updated}
}

func sheet(number, set, issued string, current bool) row {
	return row{"id": bcf.GUID(number + set), "number": number, "isCurrent": current, "updatedAt": lastWeek, "versionSet": row{"name": set, "issuanceDate": issued}}
}

func TestACCSyncsRecoversAndWritesOnce(t *testing.T) {
	s := newSite(t)
	s.fake = vendortest.ACC(t, s.Now, nil)
	for i, title := range []string{"Duct on beam", "Door swing", "Tray in shaft"} {
		s.fake.Add("issues", issue(i+1, title, lastWeek))
	}
	s.fake.Add("sheets", sheet("S-301", "7", "2026-02-02", false))
	s.fake.Add("sheets", sheet("S-301", "8", "2026-04-01", true))
	structure := demo.Models()[0].Data
	s.fake.Add("files", row{"name": "native.rvt", "version": 1})
	s.fake.Add("files", row{"name": "broken.ifc", "version": 1, "data": []byte("not a model")})
	s.fake.Add("files", row{"name": "structure.ifc", "version": 1, "data": structure})
	s.connect("acc", "oauth", nil)
	s.configure(args{
		"options":  args{"issue_type": vendortest.ACCSubtype, "folder": vendortest.ACCFolder},
		"meanings": []args{{"feed": "sheets", "status": "Current", "outcome": "met"}},
	})
	s.wantPackage("WP-1", "reviewable")
	s.want("files.0.item", "MOD-001")
	s.want("setup.reports.files.notes.#", "1")
	s.person.Does("open_decision", args{"topic": "Duct on beam"})

	s.outage(func() {
		s.wantPackage("WP-1", "unverified")
		s.fake.Edit("files", 2, row{"version": 2, "data": append([]byte(string(structure)), '\n')})
		s.fake.Edit("issues", 1, row{"deleted": true, "updatedAt": s.fake.Stamp()})
	})
	s.want("files.0.[item,origin.revision]", `["MOD-001","V2"]`)
	if labels := s.topic("Door swing").Labels; len(labels) != 1 {
		t.Errorf("the deleted issue has the labels %q", labels)
	}

	s.writeThroughTimeOut(args{"kind": "issue", "title": "Reroute D22", "text": "Under the beam."})
	s.wantRows("issues", 4)
	comment := args{"kind": "comment", "topic": "Tray in shaft", "text": "The tray moves north."}
	s.writeThroughTimeOut(comment)
	s.wantRows("comments/"+bcf.GUID("Tray in shaft"), 1)

	s.fake.Edit("issues", 2, row{"status": "closed", "updatedAt": s.Now().Add(time.Second).Format(time.RFC3339)})
	s.write(comment)
	s.writeBecomes("attention")
	s.wantRows("comments/"+bcf.GUID("Tray in shaft"), 1)
}

func TestAnACCServiceAccountSignsInAndItsWebhooksAreSigned(t *testing.T) {
	s := newSite(t)
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		t.Fatal(err)
	}
	s.fake = vendortest.ACC(t, s.Now, &key.PublicKey)
	s.fake.Add("files", row{"name": "native.rvt", "version": 1})
	text := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})
	s.connect("acc", "service_account", args{"user": "SA1", "key_id": "K1", "private_key": string(text)})
	for _, id := range []string{"theirs-1", "theirs-2"} {
		s.fake.Add("hooks", row{"hookId": id, "event": "issue.created-1.0", "callbackUrl": "https://example.com/" + id})
	}
	s.configure(args{"webhooks": true})
	s.want(`setup.test.options.#(id=="folder").choices.0.name`, "Project Files")

	// A second registration finds our hooks on a later page, and sets their secret again.
	s.fake.Edit("hooks", 2, row{"token": "stale"})
	s.configure(args{"webhooks": true})
	hooks := s.wantRows("hooks", 6)
	if hooks[0]["token"] != nil || hooks[1]["token"] != nil || hooks[2]["token"] != hooks[5]["token"] || s.fake.Count("/tokens") > 0 {
		t.Errorf("the secret is not on our hooks alone: %v", hooks)
	}

	body := []byte(`{"hook":{"event":"issue.created-1.0"}}`)
	mac := hmac.New(sha1.New, []byte(hooks[2]["token"].(string)))
	mac.Write(body)
	vendor := s.Bearer("")
	vendor.Header.Set("x-adsk-signature", "sha1hash="+hex.EncodeToString(mac.Sum(nil)))
	for sent, want := range map[string]int{string(body): http.StatusOK, string(body) + " ": http.StatusForbidden} {
		if response, _ := vendor.Send(http.MethodPost, "/api/v1/hooks/riverside/CON-001", []byte(sent)); response.StatusCode != want {
			t.Errorf("%q got %d, want %d", sent, response.StatusCode, want)
		}
	}

	s.person.Does("replace_connection_secrets", on(args{
		"client_id": vendortest.ClientID, "client_secret": "another-secret", "user": "SA1", "key_id": "K1", "private_key": string(text),
	}))
	for _, want := range []int{http.StatusOK, http.StatusForbidden} {
		s.Advance(6 * time.Minute)
		if response, _ := vendor.Send(http.MethodPost, "/api/v1/hooks/riverside/CON-001", body); response.StatusCode != want {
			t.Errorf("the former secret got %d, want %d", response.StatusCode, want)
		}
	}
}
