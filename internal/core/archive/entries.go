package archive

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	rowsPerInsert  = 16
	largestContent = 1 << 30
)

func loadContent(ctx context.Context, db *store.Store, in *zip.Reader) error {
	for _, entry := range in.File {
		hash, isContent := strings.CutPrefix(entry.Name, filesFolder)
		if !isContent || hash == "" {
			continue
		}
		if entry.UncompressedSize64 > largestContent {
			return fmt.Errorf("%s is larger than any upload", entry.Name)
		}
		data, err := fs.ReadFile(in, entry.Name)
		if err != nil || store.ContentHash(data) != hash {
			return errors.Join(fmt.Errorf("%s is damaged", entry.Name), err)
		}
		if err := db.PutContent(ctx, hash, data); err != nil {
			return err
		}
	}
	return nil
}

func readJSON(in *zip.Reader, name string, into any) error {
	entry, err := in.Open(name)
	if err != nil {
		return err
	}
	defer entry.Close()
	return json.NewDecoder(io.LimitReader(entry, largestContent)).Decode(into)
}

func loadTable(tx *store.Tx, in *zip.Reader, table store.Table, admit func(store.Row) (bool, error)) error {
	entry, err := in.Open(tableEntry(table))
	if err != nil {
		return err
	}
	defer entry.Close()
	lines := json.NewDecoder(entry)
	lines.UseNumber()
	var batch []store.Row
	for line := 1; ; line++ {
		row, err := readRow(lines)
		if errors.Is(err, io.EOF) {
			return tx.Load(table, batch)
		}
		wanted := false
		if err == nil && table.Name == "files" {
			err = checkContent(in, row)
		}
		if err == nil {
			wanted, err = admit(row)
		}
		if wanted {
			batch = append(batch, row)
		}
		if err == nil && len(batch) == rowsPerInsert {
			batch, err = nil, tx.Load(table, batch)
		}
		if err != nil {
			return fmt.Errorf("%s, line %d: %w", tableEntry(table), line, err)
		}
	}
}

func readRow(lines *json.Decoder) (store.Row, error) {
	row := store.Row{}
	if err := lines.Decode(&row); err != nil {
		return nil, err
	}
	if len(row) == 0 {
		return nil, errors.New("the row is empty")
	}
	for column, value := range row {
		var err error
		switch value := value.(type) {
		case string, bool:
		case json.Number:
			row[column], err = value.Int64()
		default:
			err = fmt.Errorf("%.40s is no text, whole number or boolean", column)
		}
		if err != nil {
			return nil, err
		}
	}
	return row, nil
}

// checkContent fails unless the archive holds the content that a file's row names.
func checkContent(in *zip.Reader, row store.Row) error {
	content, err := fs.Stat(in, filesFolder+text(row, "hash"))
	if err != nil || content.IsDir() {
		return fmt.Errorf("the content of %.80s is missing", text(row, "name"))
	}
	if row["size"] != content.Size() {
		return fmt.Errorf("%.80s has %d bytes, and its row says %v", text(row, "name"), content.Size(), row["size"])
	}
	return nil
}
