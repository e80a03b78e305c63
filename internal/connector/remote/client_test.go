package remote

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"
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
	client, address := signedIn(t, func(http.ResponseWriter, *http.Request) {
		writes.Add(1)
		panic(http.ErrAbortHandler)
	})
	if _, err := client.Post(t.Context(), address, "an RFI"); !Unclear(err) || writes.Load() != 1 {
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

func FuzzAFailureIsShortValidTextWithoutTheSecret(f *testing.F) {
	f.Add([]byte(`{"error":{"code":"BAD","message":"The key s3cret is wrong","details":[{"a":["b"]}]}}`), "120", "")
	f.Add([]byte("{\"message\":\"Cl\xe9 refus\xe9e\"}"), "", "")
	f.Add([]byte("Slow down"), "Tue, 10 Mar 2026 14:00:00 GMT", "1773151200")
	f.Fuzz(func(t *testing.T, body []byte, retryAfter, reset string) {
		now := time.Date(2026, time.March, 10, 13, 0, 0, 0, time.UTC)
		client := NewClient(&http.Client{}, func() time.Time { return now })
		client.hide("s3cret")
		header := http.Header{"Retry-After": {retryAfter}, "X-Rate-Limit-Reset": {reset}}
		got := client.failure(&Reply{Status: http.StatusTooManyRequests, Header: header, Body: body})
		if !utf8.ValidString(got.Text) || utf8.RuneCountInString(got.Text) > 400 || strings.Contains(got.Text, "s3cret") {
			t.Errorf("the text is %q", got.Text)
		}
		if got.RetryAt.After(now.Add(2 * time.Hour)) {
			t.Errorf("it waits until %v", got.RetryAt)
		}
	})
}
