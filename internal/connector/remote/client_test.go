package remote

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

func signedIn(t *testing.T, handle http.HandlerFunc) (*Client, string) {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	client := NewClient(server.Client(), time.Now)
	client.token = func(context.Context, Token) (Token, error) { return Token{Access: "ours"}, nil }
	client.Trust(server.URL)
	return client, server.URL
}

func TestAWriteThatGetsNoAnswerIsUnclearAndNotRepeated(t *testing.T) {
	var writes atomic.Int32
	client, address := signedIn(t, func(_ http.ResponseWriter, r *http.Request) {
		writes.Add(1)
		_, _ = io.ReadAll(r.Body)
		<-r.Context().Done()
	})
	client.Timeout = 200 * time.Millisecond
	if _, err := client.Post(t.Context(), address, "an RFI"); !Unclear(err) || writes.Load() > 1 {
		t.Errorf("got %v after %d writes", err, writes.Load())
	}
}

func TestAReadOnlyClientSendsNoWrite(t *testing.T) {
	client, address := signedIn(t, func(http.ResponseWriter, *http.Request) { t.Error("the write was sent") })
	client.ReadOnly = true
	if _, err := client.Post(t.Context(), address, "an RFI"); err == nil {
		t.Error("there was no error")
	}
}

func TestARedirectToAnotherHostCarriesNoToken(t *testing.T) {
	storage := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, `"`+r.Header.Get("Authorization")+`"`)
	}))
	defer storage.Close()
	client, address := signedIn(t, http.RedirectHandler(storage.URL, http.StatusFound).ServeHTTP)
	if seen, err := client.Get(t.Context(), address, nil); err != nil || seen.Str != "" {
		t.Errorf("storage saw %q, %v", seen.Str, err)
	}
}

func TestEachShapeOfErrorIsPutInWords(t *testing.T) {
	for body, want := range map[string]string{
		`{"errors":"Not allowed"}`:                  "Not allowed",
		`{"errors":["One","Two"]}`:                  "One; Two",
		`{"errors":{"subject":["can't be blank"]}}`: "subject can't be blank",
		`{"message":"No such topic"}`:               "No such topic",
		`{"error":{"code":"BAD","message":"Refused","details":[{"message":"Too long"}]}}`: "BAD; Refused; Too long",
		`{"developerMessage":"Bad token","errorCode":"AUTH-006"}`:                         "AUTH-006; Bad token",
		`Invalid field`:            "Invalid field",
		`<html>Bad gateway</html>`: "",
	} {
		if got := explain([]byte(body)); got != want {
			t.Errorf("%s reads as %q, want %q", body, got, want)
		}
	}
}
