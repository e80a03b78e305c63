// Package vendortest runs strict stand-ins for Procore, Autodesk Construction
// Cloud, Primavera P6 and a BCF server, on loopback. Each pages in twos, spends a
// refresh token on first use, and can be made to throttle, expire its tokens,
// list nothing, go down, or time out after committing a write.
//
// Where the vendors' API descriptions lie beside the corpus, every request and
// reply is checked against them, and a mismatch fails the test.
package vendortest

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// The credentials that every fake takes.
const (
	ClientID = "holdpoint-app"
	User     = "scheduler"
	Secret   = "kept-out-of-sight-7431"
)

const pageSize = 2

// A Row is one of a vendor's records.
type Row = map[string]any

// Faults are what is wrong with a fake.
type Faults struct {
	Down  bool // every request gets a 503
	Empty bool // every list is empty, as when a permission is lost
	// Throttle is how many requests get a 429, each asking for a wait of Pause.
	Throttle int
	Pause    time.Duration
	// TimeOut is how many writes are committed and then answered with a 504.
	// With ThenDown, the fake goes down at that moment.
	TimeOut  int
	ThenDown bool
	// Drop is how many writes lose their connection before they are committed.
	Drop int
	// Meanwhile is done once, while the next request waits for its answer.
	Meanwhile func()
}

// A Fake is one vendor's server.
type Fake struct {
	URL string

	t        testing.TB
	now      func() time.Time
	mux      *http.ServeMux
	describe description
	isWrite  func(*http.Request) bool

	mu       sync.Mutex
	faults   Faults
	tables   map[string][]Row
	access   map[string]time.Time
	grants   map[string]string // codes, with their PKCE challenges, and refresh tokens
	requests []string
	serial   int
}

func start(t testing.TB, now func() time.Time, describe description) *Fake {
	t.Helper()
	f := &Fake{
		t: t, now: now, mux: http.NewServeMux(), describe: describe, serial: 9000,
		tables: map[string][]Row{}, access: map[string]time.Time{}, grants: map[string]string{},
		isWrite: func(r *http.Request) bool {
			return r.Method != http.MethodGet && !strings.HasSuffix(r.URL.Path, "/token")
		},
	}
	server := httptest.NewServer(http.HandlerFunc(f.serve))
	t.Cleanup(server.Close)
	f.URL = server.URL
	return f
}

func (f *Fake) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	f.mu.Lock()
	defer f.mu.Unlock()
	f.requests = append(f.requests, r.Method+" "+r.URL.Path)
	if meanwhile := f.faults.Meanwhile; meanwhile != nil {
		f.faults.Meanwhile = nil
		meanwhile()
	}
	w.Header().Set("Date", f.now().UTC().Format(http.TimeFormat))
	switch {
	case f.faults.Down:
		http.Error(w, "<html>Unavailable</html>", http.StatusServiceUnavailable)
		return
	case f.faults.Throttle > 0:
		f.faults.Throttle--
		if r.Header.Get("Procore-Company-Id") != "" {
			w.Header().Set("X-Rate-Limit-Reset", strconv.FormatInt(f.now().Add(f.faults.Pause).Unix(), 10))
		} else {
			w.Header().Set("Retry-After", strconv.Itoa(int(f.faults.Pause.Seconds())))
		}
		reply(w, http.StatusTooManyRequests, Row{"message": "Too many requests"})
		return
	case f.faults.Drop > 0 && f.isWrite(r):
		f.faults.Drop--
		panic(http.ErrAbortHandler)
	}
	answer := httptest.NewRecorder()
	f.mux.ServeHTTP(answer, r)
	if f.describe != nil {
		if err := f.describe(r, body, answer); err != nil {
			f.t.Errorf("%s %s does not fit the API description: %.600v", r.Method, r.URL, err)
		}
	}
	if f.faults.TimeOut > 0 && f.isWrite(r) && answer.Code < http.StatusMultipleChoices {
		f.faults.TimeOut--
		f.faults.Down = f.faults.ThenDown
		http.Error(w, "", http.StatusGatewayTimeout)
		return
	}
	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	_, _ = w.Write(answer.Body.Bytes())
}

// Break sets what is wrong from now on. The zero Faults mends everything.
func (f *Fake) Break(faults Faults) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.faults = faults
}

// ExpireTokens ends every access token and session. With grants, refresh tokens go too.
func (f *Fake) ExpireTokens(grants bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.access)
	if grants {
		clear(f.grants)
	}
}

// Add puts a record in a table.
func (f *Fake) Add(table string, row Row) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.tables[table] = append(f.tables[table], row)
}

// Edit changes the record at a position. With no fields, it removes it without a trace.
func (f *Fake) Edit(table string, position int, fields Row) {
	f.mu.Lock()
	defer f.mu.Unlock()
	rows := f.tables[table]
	if maps.Copy(rows[position], fields); fields == nil {
		f.tables[table] = append(rows[:position:position], rows[position+1:]...)
	}
}

// Rows returns a copy of a table.
func (f *Fake) Rows(table string) []Row {
	f.mu.Lock()
	defer f.mu.Unlock()
	return filter(f.tables[table], func(Row) bool { return true })
}

// Count returns how many requests so far had the text in their method and path.
func (f *Fake) Count(text string) (n int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, request := range f.requests {
		if strings.Contains(request, text) {
			n++
		}
	}
	return n
}

// Stamp is the time now, as the vendors write it.
func (f *Fake) Stamp() string { return f.now().UTC().Format(time.RFC3339) }

func (f *Fake) nextID() int {
	f.serial++
	return f.serial
}

func filter(rows []Row, keep func(Row) bool) []Row {
	kept := []Row{}
	for _, row := range rows {
		if keep(row) {
			kept = append(kept, maps.Clone(row))
		}
	}
	return kept
}

func (f *Fake) list(table string, keep func(Row) bool) []Row {
	return filter(f.tables[table], func(row Row) bool { return !f.faults.Empty && keep(row) })
}

func page(rows []Row, offset, size int) []Row {
	return rows[min(offset, len(rows)):min(offset+size, len(rows))]
}

// within reports whether a row's time lies in a range such as "from...to". Either end may be empty.
func within(value any, span, dots string) bool {
	text, _ := value.(string)
	at, _ := time.Parse(time.RFC3339, text)
	from, to, _ := strings.Cut(span, dots)
	first, _ := parseTime(from)
	last, _ := parseTime(to)
	return !at.Before(first) && (to == "" || !at.After(last))
}

// parseTime reads a timestamp, or a date as its first moment.
func parseTime(text string) (time.Time, error) {
	if len(text) == len(time.DateOnly) {
		return time.Parse(time.DateOnly, text)
	}
	return time.Parse(time.RFC3339, text)
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func decode[T any](r *http.Request) (body T) {
	_ = json.NewDecoder(r.Body).Decode(&body)
	return body
}

func number(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.URL.Query().Get(name))
	return n
}

func (f *Fake) issue(lifetime time.Duration) string {
	token := rand.Text()
	f.access[token] = f.now().Add(lifetime)
	return token
}

// signed routes to a handler that needs a live token, or else answers with the vendor's own error.
func (f *Fake) signed(pattern string, rejection any, handle http.HandlerFunc) {
	f.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		if cookie, err := r.Cookie("JSESSIONID"); err == nil {
			token = cookie.Value
		}
		if !f.access[token].After(f.now()) {
			reply(w, http.StatusUnauthorized, rejection)
			return
		}
		handle(w, r)
	})
}

// authorize plays a person who grants access.
func (f *Fake) authorize(w http.ResponseWriter, r *http.Request) {
	query, code := r.URL.Query(), rand.Text()
	f.grants[code] = query.Get("code_challenge")
	http.Redirect(w, r, query.Get("redirect_uri")+"?"+url.Values{"code": {code}, "state": {query.Get("state")}}.Encode(), http.StatusFound)
}

// grant spends a code or a refresh token. An account that signs in by itself has been checked already.
func (f *Fake) grant(w http.ResponseWriter, id, secret string, field func(string) string, byItself bool) {
	key := field("code") + field("refresh_token")
	challenge, known := f.grants[key]
	delete(f.grants, key)
	sum := sha256.Sum256([]byte(field("code_verifier")))
	switch {
	case id != ClientID || secret != Secret:
		reply(w, http.StatusUnauthorized, Row{"error": "invalid_client", "error_description": "The secret " + secret + " is wrong."})
	case byItself:
		reply(w, http.StatusOK, Row{"access_token": f.issue(time.Hour), "token_type": "Bearer", "expires_in": 3600})
	case !known || challenge != "" && challenge != base64.RawURLEncoding.EncodeToString(sum[:]):
		reply(w, http.StatusBadRequest, Row{"error": "invalid_grant"})
	default:
		refresh := rand.Text()
		f.grants[refresh] = ""
		reply(w, http.StatusOK, Row{"access_token": f.issue(time.Hour), "token_type": "Bearer", "expires_in": 3600, "refresh_token": refresh})
	}
}
