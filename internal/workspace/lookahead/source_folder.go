package lookahead

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

const (
	// watchRootSetting names the only folder under which others may be watched.
	// Each project is confined to the folder in it that has the project's id.
	watchRootSetting = "HOLDPOINT_WATCH_ROOT"
	// A file younger than this may still be being written.
	settleTime = 2 * time.Second
)

var folderChecks = action.DefineJob(Module, "check_watched_folders", func(ctx context.Context, w action.Worker, _ action.None) error {
	return checkFolders(ctx, w)
})

func init() {
	action.Define(Module, action.Spec{
		Name:        "watch_folder",
		Description: "Keep a register up to date from the files in a folder on the server, under the root that its owner allows.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       superintendents,
		Pages:       onBoard,
		Region:      "registers",
	}, watchFolder)
	action.Every(Module, 20*time.Second, checkFolders)
}

type watchInput struct {
	Register   register.Kind `json:"register" enum:"packages,drawings,inspections,submittals,rfis,deliveries,constraints,acceptances,reports"`
	Folder     string        `json:"folder" minLength:"1" maxLength:"200" doc:"A path within the project's folder, such as exports/drawings."`
	FreshHours int           `json:"fresh_hours,omitempty" minimum:"0" maximum:"8760" doc:"The source is stale once its newest file is older than this."`
}

func watchFolder(c *action.Call, in watchInput) (Made, error) {
	if c.Setting(watchRootSetting) == "" {
		return Made{}, refusal.New(refusal.PreconditionFailed, "This server watches no folders.").
			Then("Its owner can allow that by setting %s. Until then, import the files.", watchRootSetting)
	}
	folder := path.Clean(strings.ReplaceAll(in.Folder, `\`, "/"))
	if !fs.ValidPath(folder) {
		return Made{}, refusal.New(refusal.InvalidInput, "folder: %q is not within the project's folder.", in.Folder).
			Then("Give a path such as exports/drawings.")
	}
	id := string(in.Register) + "-" + digest.Short(folder)[:6]
	source, err := findOrMakeSource(c, id, Source{
		Name:     registerName(in.Register) + " in " + folder,
		Register: in.Register,
		Via:      viaFolder,
		Folder:   folder,
	})
	if err != nil {
		return Made{}, err
	}
	source.Body.FreshFor, source.Body.Disconnected = time.Duration(in.FreshHours)*time.Hour, false
	source.Save()
	return Made{id}, folderChecks.Enqueue(c, action.None{})
}

func checkFolders(ctx context.Context, w action.Worker) error {
	var watched []*item.Item[Source]
	err := w.Do(ctx, "check_watched_folders", func(c *action.Call) (err error) {
		watched, err = Sources.List(c, item.Query{Statuses: []string{viaFolder}})
		return err
	})
	for _, source := range watched {
		err = errors.Join(err, folderCheck{w, source.ID, source.Body}.run(ctx))
	}
	return err
}

// A folderCheck is one look at one watched folder.
type folderCheck struct {
	worker action.Worker
	id     string
	source Source
}

func (f folderCheck) do(ctx context.Context, work func(*action.Call, *item.Item[Source]) error) error {
	return f.worker.Do(ctx, "read_watched_folder", func(c *action.Call) error {
		source, err := Sources.Get(c, f.id)
		if err != nil || source.Body.Disconnected {
			return err
		}
		return work(c, source)
	})
}

// run marks the source down for whatever is wrong with the folder or its files.
// Only a failure of Holdpoint's own is an error.
func (f folderCheck) run(ctx context.Context) error {
	err := f.read(ctx)
	refused, ok := refusal.From(err)
	if !ok {
		return err
	}
	return f.do(ctx, func(c *action.Call, source *item.Item[Source]) error {
		markDown(c, source, strings.TrimSuffix(refused.Message, "."))
		return nil
	})
}

func (f folderCheck) read(ctx context.Context) error {
	// os.Root keeps a link from leading out. Its errors name the server's paths, so none is shown.
	unreachable := refusal.New(refusal.SourceUnavailable, "the folder %s cannot be opened", f.source.Folder)
	allowed := f.worker.Setting(watchRootSetting)
	if allowed == "" {
		return unreachable
	}
	root, err := os.OpenRoot(path.Join(allowed, f.worker.Project.ID))
	if err != nil {
		return unreachable
	}
	defer root.Close()
	files, err := f.list(root.FS())
	if err != nil {
		return unreachable
	}
	if len(files) == 0 {
		return refusal.New(refusal.SourceUnavailable, "the folder %s holds no %s", f.source.Folder, f.source.Register)
	}
	var fault error
	for _, file := range files {
		if time.Since(file.ModTime()).Abs() < settleTime {
			return fault
		}
		// One bad file does not keep out the newer ones, though it keeps the source down.
		fault = cmp.Or(fault, f.take(ctx, root.FS(), file))
	}
	if fault != nil {
		return fault
	}
	newest := files[len(files)-1]
	return f.do(ctx, func(c *action.Call, source *item.Item[Source]) error {
		at := newest.ModTime().UTC().Truncate(time.Second)
		if at.After(c.Now) {
			at = c.Now
		}
		verify(c, source, at, newest.Name())
		return nil
	})
}

// list returns the folder's files for this register, oldest first.
func (f folderCheck) list(root fs.FS) ([]fs.FileInfo, error) {
	entries, err := fs.ReadDir(root, f.source.Folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		named := register.KindNamed(entry.Name())
		wanted := register.IsTableFile(entry.Name()) || f.isDocument(entry.Name())
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && wanted && (named == "" || named == f.source.Register) {
			files = append(files, info)
		}
	}
	slices.SortStableFunc(files, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	return files, err
}

func (f folderCheck) isDocument(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return f.source.Register == register.Reports && !strings.HasPrefix(name, ".") && (extension == ".txt" || extension == ".pdf")
}

func (f folderCheck) take(ctx context.Context, root fs.FS, file fs.FileInfo) error {
	name, mark := file.Name(), fmt.Sprint(file.Size(), "@", file.ModTime().UnixNano())
	if f.source.Seen[name] == mark {
		return nil
	}
	data, err := register.ReadFile(root, path.Join(f.source.Folder, name))
	if err != nil {
		return refusal.New(refusal.SourceUnavailable, "%s cannot be opened", name)
	}
	store, err := f.parse(ctx, file, data)
	if err != nil {
		return err
	}
	return f.do(ctx, func(c *action.Call, source *item.Item[Source]) error {
		if source.Body.Seen == nil {
			source.Body.Seen = map[string]string{}
		}
		source.Body.Seen[name] = mark
		source.Save()
		c.Note("Read %s", name)
		return store(c, source)
	})
}

// parse does the slow part before the transaction, and returns the rest.
func (f folderCheck) parse(ctx context.Context, file fs.FileInfo, data []byte) (func(*action.Call, *item.Item[Source]) error, error) {
	if f.isDocument(file.Name()) {
		document, err := report.Read(ctx, data)
		return func(c *action.Call, _ *item.Item[Source]) error {
			daily := Report{
				Title:    file.Name(),
				By:       f.source.Name,
				File:     c.PutFile(file.Name(), data),
				Happened: file.ModTime().UTC(),
			}
			_, _, err := storeReport(c, daily.holding(c, document))
			return err
		}, refuseFile(file.Name(), err)
	}
	book, err := table.Open(file.Name(), data, table.Options{})
	return func(c *action.Call, source *item.Item[Source]) error {
		reading, err := planReading(c, book, fileInput{Register: f.source.Register})
		if err != nil {
			return err
		}
		read, err := reading.read()
		if err != nil {
			return err
		}
		_, err = takeRegister(c, source, read)
		return err
	}, refuseFile(file.Name(), err)
}
