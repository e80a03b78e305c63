package vendortest

import (
	"crypto"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// The ids in the fake of Autodesk Construction Cloud.
const (
	ACCProject = "b.11111111-1111-4111-8111-111111111111"
	ACCSubtype = "22222222-2222-4222-8222-222222222222"
	ACCFolder  = "urn:adsk.wipprod:fs.folder:co.models"
)

const accRegion = "EMEA"

const bearerGrant = "urn:ietf:params:oauth:grant-type:jwt-bearer"

var accRejection = Row{"developerMessage": "The token is invalid or expired.", "errorCode": "AUTH-006"}

// ACC starts a fake with one hub and project. Its tables are issues, comments/ID,
// sheets, hooks, and files, whose rows have a name, a version and data. A
// service account signs with the private half of key, which may be nil.
func ACC(t testing.TB, now func() time.Time, key *rsa.PublicKey) *Fake {
	t.Helper()
	undescribed := func(r *http.Request) bool {
		return strings.HasPrefix(r.URL.Path, "/storage/") || r.PostForm.Get("grant_type") == bearerGrant
	}
	f := start(t, now, openAPI(t, "", undescribed,
		"acc/authentication.yaml", "acc/issues.yaml", "acc/build.openapi.json", "acc/data-management.yaml", "acc/object-storage.yaml", "acc/webhooks.yaml"))
	f.tables["issue-types"] = []Row{{"id": ACCSubtype, "title": "Design", "isActive": true, "subtypes": []Row{{"id": ACCSubtype, "title": "Clash", "isActive": true}}}}
	f.mux.HandleFunc("GET /authentication/v2/authorize", f.authorize)
	f.mux.HandleFunc("POST /authentication/v2/token", func(w http.ResponseWriter, r *http.Request) {
		id, secret, _ := r.BasicAuth()
		f.grant(w, id, secret, r.PostFormValue, r.PostFormValue("grant_type") == bearerGrant && f.goodAssertion(r.PostFormValue("assertion"), key))
	})
	f.routeIssues()
	f.routeFiles()
	f.routeHooks()
	return f
}

// routeHooks has no route for the account's shared secret, which is not ours to change.
func (f *Fake) routeHooks() {
	const hooks = "/webhooks/v1/systems/{system}/events/{event}/hooks"
	route := func(pattern string, handle http.HandlerFunc) {
		f.signed(pattern, accRejection, func(w http.ResponseWriter, r *http.Request) {
			if region := r.Header.Get("X-Ads-Region"); region != accRegion {
				f.t.Errorf("%s names the region %q, and the hub is in %s", pattern, region, accRegion)
			}
			handle(w, r)
		})
	}
	ofEvent := func(r *http.Request) []Row {
		return filter(f.tables["hooks"], func(row Row) bool { return row["event"] == r.PathValue("event") })
	}
	route("POST "+hooks, func(w http.ResponseWriter, r *http.Request) {
		row := decode[Row](r)
		for _, held := range ofEvent(r) {
			if held["callbackUrl"] == row["callbackUrl"] {
				w.WriteHeader(http.StatusConflict)
				return
			}
		}
		row["hookId"], row["event"] = fmt.Sprint(f.nextID()), r.PathValue("event")
		f.tables["hooks"] = append(f.tables["hooks"], row)
		w.Header().Set("Location", fmt.Sprint(f.URL, r.URL.Path, "/", row["hookId"]))
		w.WriteHeader(http.StatusCreated)
	})
	route("GET "+hooks, func(w http.ResponseWriter, r *http.Request) {
		rows, offset, links := ofEvent(r), number(r, "pageState"), Row{}
		if offset+pageSize < len(rows) {
			links["next"] = fmt.Sprint("/hooks?pageState=", offset+pageSize)
		}
		reply(w, http.StatusOK, Row{"links": links, "data": page(rows, offset, pageSize)})
	})
	route("PATCH "+hooks+"/{id}", func(w http.ResponseWriter, r *http.Request) {
		for _, row := range f.tables["hooks"] {
			if row["hookId"] == r.PathValue("id") {
				maps.Copy(row, decode[Row](r))
				return
			}
		}
		w.WriteHeader(http.StatusNotFound)
	})
}

func (f *Fake) goodAssertion(assertion string, key *rsa.PublicKey) bool {
	parts := strings.Split(assertion, ".")
	if len(parts) != 3 || key == nil {
		return false
	}
	claims, _ := base64.RawURLEncoding.DecodeString(parts[1])
	signature, _ := base64.RawURLEncoding.DecodeString(parts[2])
	sum := sha256.Sum256([]byte(parts[0] + "." + parts[1]))
	life := time.Unix(gjson.GetBytes(claims, "exp").Int(), 0).Sub(f.now())
	return rsa.VerifyPKCS1v15(key, crypto.SHA256, sum[:], signature) == nil && life > 0 && life <= 5*time.Minute &&
		gjson.GetBytes(claims, "aud").Str == f.URL+"/authentication/v2/token" && gjson.GetBytes(claims, "scope").IsArray()
}

func (f *Fake) routeIssues() {
	bare := strings.TrimPrefix(ACCProject, "b.")
	issues := "/construction/issues/v1/projects/" + bare
	list := func(w http.ResponseWriter, r *http.Request) {
		query, table := r.URL.Query(), r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:]
		if id := r.PathValue("id"); id != "" {
			table += "/" + id
		}
		rows := f.list(table, func(row Row) bool {
			return within(row["updatedAt"], query.Get("filter[updatedAt]"), "..") && strings.Contains(fmt.Sprint(row["title"]), query.Get("filter[search]")) &&
				(row["deleted"] == true) == (query.Get("filter[deleted]")+query.Get("isDeleted") == "true")
		})
		offset := number(r, "offset")
		reply(w, http.StatusOK, Row{"pagination": Row{"limit": pageSize, "offset": offset, "totalResults": len(rows)}, "results": page(rows, offset, pageSize)})
	}
	for _, path := range []string{issues + "/issues", issues + "/issue-types", issues + "/issues/{id}/comments", "/construction/sheets/v1/projects/" + bare + "/sheets"} {
		f.signed("GET "+path, accRejection, list)
	}
	create := func(table string, r *http.Request) Row {
		row := Row{"id": fmt.Sprintf("00000000-0000-4000-8000-%012d", f.nextID()), "createdAt": f.Stamp(), "updatedAt": f.Stamp()}
		maps.Copy(row, decode[Row](r))
		f.tables[table] = append(f.tables[table], row)
		return row
	}
	issue := func(r *http.Request) Row {
		for _, row := range f.tables["issues"] {
			if row["id"] == r.PathValue("id") {
				return row
			}
		}
		return Row{}
	}
	f.signed("GET "+issues+"/issues/{id}", accRejection, func(w http.ResponseWriter, r *http.Request) { reply(w, http.StatusOK, issue(r)) })
	f.signed("POST "+issues+"/issues", accRejection, func(w http.ResponseWriter, r *http.Request) {
		row := create("issues", r)
		row["displayId"] = f.serial
		reply(w, http.StatusOK, row)
	})
	f.signed("POST "+issues+"/issues/{id}/comments", accRejection, func(w http.ResponseWriter, r *http.Request) {
		table := "comments/" + r.PathValue("id")
		row := create(table, r)
		maps.Copy(issue(r), Row{"commentCount": len(f.tables[table]), "updatedAt": f.Stamp()})
		reply(w, http.StatusCreated, row)
	})
}

// resource makes a record of Data Management, with all that its schema requires.
func (f *Fake) resource(kind, id, name string) Row {
	href := Row{"href": f.URL + "/" + kind}
	related := func(kind, id string) Row {
		return Row{"data": Row{"type": kind, "id": id}, "links": Row{"related": href}}
	}
	refs := Row{"links": Row{"self": href, "related": href}}
	return Row{
		"type": kind, "id": id, "links": Row{"self": href, "webView": href},
		"attributes": Row{
			"name": name, "displayName": "Not the name", "region": accRegion, "objectCount": 1, "hidden": false, "versionNumber": 1,
			"createTime": f.Stamp(), "createUserId": "A1", "createUserName": "Modeller", "lastModifiedTime": f.Stamp(), "lastModifiedUserId": "A1", "lastModifiedUserName": "Modeller",
			"extension": Row{"type": kind + ":autodesk.bim360:File", "version": "1.0", "schema": href, "data": Row{}},
		},
		"relationships": Row{
			"parent": related("folders", ACCFolder), "refs": refs, "links": Row{"links": Row{"self": href}},
			"contents": Row{"links": Row{"related": href}}, "versions": Row{"links": Row{"related": href}},
			"tip": related("versions", id+"?version"), "item": related("items", id),
			"storage": Row{"data": Row{"type": "objects", "id": "urn:adsk.objects:os.object:wip.dm.prod/" + name}},
		},
	}
}

func (f *Fake) routeFiles() {
	document := func(pattern string, content func() (data, included []Row)) {
		f.signed("GET "+pattern, accRejection, func(w http.ResponseWriter, r *http.Request) {
			data, included := content()
			offset, links := number(r, "page[number]")*pageSize, Row{"self": Row{"href": f.URL + r.URL.Path}}
			if offset+pageSize < len(data) {
				links["next"] = links["self"]
			}
			reply(w, http.StatusOK, Row{"jsonapi": Row{"version": "1.0"}, "links": links, "data": page(data, offset, pageSize), "included": page(included, offset, pageSize)})
		})
	}
	one := func(kind, id, name string) func() ([]Row, []Row) {
		return func() ([]Row, []Row) { return []Row{f.resource(kind, id, name)}, []Row{} }
	}
	document("/project/v1/hubs", one("hubs", "b.hub", "General contractor"))
	document("/project/v1/hubs/b.hub/projects", one("projects", ACCProject, "Riverside"))
	document("/project/v1/hubs/b.hub/projects/"+ACCProject+"/topFolders", one("folders", ACCFolder, "Project Files"))
	document("/data/v1/projects/"+ACCProject+"/folders/"+ACCFolder+"/contents", func() (items, versions []Row) {
		items, versions = []Row{}, []Row{}
		for _, file := range f.list("files", func(Row) bool { return true }) {
			name := fmt.Sprint(file["name"])
			version := f.resource("versions", "urn:item:"+name+"?version", name)
			version["attributes"].(Row)["versionNumber"] = file["version"]
			items, versions = append(items, f.resource("items", "urn:item:"+name, name)), append(versions, version)
		}
		return items, versions
	})
	f.signed("GET /oss/v2/buckets/wip.dm.prod/objects/{name}/signeds3download", accRejection, func(w http.ResponseWriter, r *http.Request) {
		reply(w, http.StatusOK, Row{"status": "complete", "url": f.URL + "/storage/" + r.PathValue("name"), "params": Row{}, "size": 1})
	})
	f.mux.HandleFunc("GET /storage/{name}", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			f.t.Error("signed storage was sent the access token")
		}
		for _, file := range f.list("files", func(row Row) bool { return row["name"] == r.PathValue("name") }) {
			_, _ = w.Write(file["data"].([]byte))
		}
	})
}
