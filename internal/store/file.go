package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Content is stored in parts so that no single write holds up the others.
const filePartBytes = 1 << 20

// A File is content that a user brought into a project, known by its hash.
type File struct {
	Hash string `json:"file" doc:"Pass this as an action's file argument."`
	Name string `json:"name"`
	Size int64  `json:"size"`
	User string `json:"-"`
}

// ContentHash returns the name under which content is stored.
func ContentHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Upload stores a file. It is listed only once whole.
func (s *Store) Upload(ctx context.Context, project string, file File, data []byte) error {
	if err := s.PutContent(ctx, file.Hash, data); err != nil {
		return err
	}
	return s.Write(ctx, project, func(tx *Tx) error { return tx.listFile(project, file) })
}

// PutContent stores content in the bucket, or else in many short writes.
func (s *Store) PutContent(ctx context.Context, hash string, data []byte) error {
	if s.bucket != nil {
		return s.bucket.put(ctx, hash, data)
	}
	number := 0
	for part := range slices.Chunk(data, filePartBytes) {
		if err := s.Write(ctx, "", func(tx *Tx) error { return tx.putFilePart(hash, number, part) }); err != nil {
			return err
		}
		number++
	}
	return nil
}

// PutFile stores a small file within one write.
func (tx *Tx) PutFile(project string, file File, data []byte) error {
	for number, part := range slices.Collect(slices.Chunk(data, filePartBytes)) {
		if err := tx.putFilePart(file.Hash, number, part); err != nil {
			return err
		}
	}
	return tx.listFile(project, file)
}

func (tx *Tx) putFilePart(hash string, number int, data []byte) error {
	return tx.exec(`INSERT INTO file_parts (hash, part, stored_at, data) VALUES ($1, $2, $3, $4)
		ON CONFLICT (hash, part) DO UPDATE SET stored_at = $3`, hash, number, micros(time.Now()), data)
}

func (tx *Tx) listFile(project string, f File) error {
	return tx.exec(`INSERT INTO files (project, hash, user_id, name, size) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (project, hash, user_id) DO UPDATE SET name = $4`, project, f.Hash, f.User, f.Name, f.Size)
}

// Files returns a project's records of some content: one for each user who
// brought it.
func (tx *Tx) Files(project, hash string) ([]File, error) {
	scan := func(row scanner) (File, error) {
		f := File{Hash: hash}
		err := row.Scan(&f.User, &f.Name, &f.Size)
		return f, err
	}
	return all(tx, scan, "SELECT user_id, name, size FROM files WHERE project = $1 AND hash = $2 ORDER BY user_id", project, hash)
}

// FileContent returns a file's bytes.
func (tx *Tx) FileContent(file File) ([]byte, error) {
	data := make([]byte, 0, file.Size)
	for number := 0; int64(len(data)) < file.Size; number++ {
		part, err := one(tx, scanValue[[]byte], "SELECT data FROM file_parts WHERE hash = $1 AND part = $2", file.Hash, number)
		if errors.Is(err, ErrNotFound) && tx.bucket != nil {
			return tx.bucket.get(tx.ctx, file)
		}
		if err != nil {
			return nil, fmt.Errorf("part %d of %s: %w", number, file.Name, err)
		}
		data = append(data, part...)
	}
	return data, nil
}
