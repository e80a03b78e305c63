package acc

import (
	"cmp"
	"context"
	"crypto/sha1" //nolint:gosec // the checksum that Autodesk gives
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// Each folder costs a request, so only this many are opened to offer their subfolders.
const maxFoldersOpened = 40

var importers = map[string]string{".ifc": "import_model", ".ifczip": "import_model", ".pdf": "import_drawing", ".dxf": "import_drawing"}

func (d *driver) contents(ctx context.Context, folder string) (rows, versions []gjson.Result, err error) {
	return d.data(ctx, "/data/v1/projects/"+url.PathEscape(d.settings.Project.ID)+"/folders/"+url.PathEscape(folder)+"/contents")
}

// folders lists the project's folders, the shallowest first.
func (d *driver) folders(ctx context.Context) ([]remote.Choice, error) {
	project := d.settings.Project
	top, _, err := d.data(ctx, "/project/v1/hubs/"+url.PathEscape(project.Account)+"/projects/"+url.PathEscape(project.ID)+"/topFolders")
	var folders []remote.Choice
	add := func(parent string, rows []gjson.Result) {
		for _, row := range rows {
			if row.Get("type").String() == "folders" && !row.Get("attributes.hidden").Bool() {
				folders = append(folders, remote.Choice{ID: row.Get("id").String(), Name: parent + row.Get("attributes.name").String()})
			}
		}
	}
	add("", top)
	for i := 0; err == nil && i < min(len(folders), maxFoldersOpened); i++ {
		var rows []gjson.Result
		rows, _, err = d.contents(ctx, folders[i].ID)
		add(folders[i].Name+" / ", rows)
	}
	return folders, err
}

// readFiles reports the latest version of each model and drawing in the chosen folder.
func (d *driver) readFiles(ctx context.Context, scan *remote.Scan) error {
	folder := d.settings.Options[folderOption]
	if folder == "" {
		return errors.New("choose the folder of models and drawings in the connection's settings")
	}
	scan.Since = time.Time{}
	rows, versions, err := d.contents(ctx, folder)
	if err != nil {
		return err
	}
	tips := map[string]gjson.Result{}
	for _, version := range versions {
		tips[version.Get("id").String()] = version
	}
	for _, row := range rows {
		tip := tips[row.Get("relationships.tip.data.id").String()]
		// An item's display name need not be its file's name.
		name := cmp.Or(tip.Get("attributes.name").String(), row.Get("attributes.displayName").String())
		importer := importers[strings.ToLower(path.Ext(name))]
		if row.Get("type").String() != "items" || importer == "" {
			continue
		}
		number := tip.Get("attributes.versionNumber").String()
		origin := works.Origin{ID: row.Get("id").String(), Link: row.Get("links.webView.href").String(), Revision: "V" + number}
		if !scan.Changed(origin.ID, origin.Revision) {
			continue
		}
		file := remote.File{
			Origin: origin, Name: name, Action: importer, Modified: remote.Time(tip.Get("attributes.lastModifiedTime").String()),
			Fetch: func(ctx context.Context) ([]byte, error) {
				return d.download(ctx, tip.Get("relationships.storage.data.id").String())
			},
		}
		if importer == "import_drawing" {
			file.Arguments = map[string]any{"label": origin.Revision}
		}
		scan.Files = append(scan.Files, file)
	}
	return nil
}

// download fetches from signed storage, which must not be sent our token.
func (d *driver) download(ctx context.Context, storage string) ([]byte, error) {
	bucket, object, ok := strings.Cut(strings.TrimPrefix(storage, "urn:adsk.objects:os.object:"), "/")
	if !ok {
		return nil, errors.New("this version has no file to download")
	}
	address := d.settings.Address + "/oss/v2/buckets/" + url.PathEscape(bucket) + "/objects/" + url.PathEscape(object) + "/signeds3download"
	signed, err := d.Get(ctx, address, url.Values{"public-resource-fallback": {"true"}})
	if err != nil {
		return nil, err
	}
	if signed.Get("size").Int() > remote.MaxFileBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", remote.MaxFileBytes>>20)
	}
	if signed.Get("url").String() == "" {
		return nil, &remote.Error{Text: "Autodesk is still putting the file together"}
	}
	reply, err := d.Do(ctx, remote.Request{URL: signed.Get("url").String(), Unsigned: true, File: true})
	if err != nil {
		return nil, err
	}
	sum := sha1.Sum(reply.Body) //nolint:gosec // as above
	if want := signed.Get("sha1").String(); want != "" && !strings.EqualFold(want, hex.EncodeToString(sum[:])) {
		return nil, &remote.Error{Text: "the download does not match its checksum"}
	}
	return reply.Body, nil
}
