package oauth

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A client's id is the client's own word, so both addresses are the fuzzer's.
func FuzzACodeGoesOnlyWhereTheConsentPageSays(f *testing.F) {
	f.Add("https://agent.example/back?x=1", "https://agent.example/back?x=1")
	f.Add("http://127.0.0.1/back", "http://127.0.0.1:49152/back")
	f.Add("http://[::1]/back", "http://[::1]:49152/back")
	f.Add("com.example.agent:/back", "com.example.agent:/back")
	server := Server{Runner: &action.Runner{PublicURL: "https://holdpoint.example"}}
	f.Fuzz(func(t *testing.T, registered, wanted string) {
		id, err := json.Marshal(client{Redirects: []string{registered}})
		if err != nil {
			t.Fatal(err)
		}
		request, err := server.ReadRequest(url.Values{
			"client_id": {base64.RawURLEncoding.EncodeToString(id)}, "redirect_uri": {wanted}, "response_type": {"code"},
			"code_challenge_method": {"S256"}, "code_challenge": {strings.Repeat("a", challengeLength)},
		}.Encode())
		if err != nil {
			return
		}
		back, err := url.Parse(server.Deny(request))
		switch {
		case err != nil || back.Scheme+"://"+back.Host != request.Destination:
			t.Errorf("the page says %s, and the browser goes to %v (%v)", request.Destination, back, err)
		case slices.Contains(browserSchemes, back.Scheme), back.Scheme == "http" && !isLoopback(back):
			t.Errorf("the browser goes to %v", back)
		}
	})
}
