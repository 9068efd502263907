// Package store keeps leagues in SQLite, in SQL that PostgreSQL also takes.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	_ "modernc.org/sqlite" // the driver
)

const (
	commonOptions = "mode=rw&_busy_timeout=30000&_foreign_keys=1"
	writerOptions = commonOptions + "&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate"
	readerOptions = commonOptions + "&_query_only=1"
	maxReaders    = 8
)

var (
	// ErrNoDatabase is Open's answer when the file does not exist.
	ErrNoDatabase = errors.New("there is no database")
	// ErrNotFound says that no row matched.
	ErrNotFound = errors.New("not found")

	// The URL is not repeated, since it may hold a password.
	errURL = errors.New("a database URL, such as postgres://, is not supported: give the path of a SQLite file")
)

// DB is one database: a single write connection and a pool of readers.
type DB struct {
	// Now is the clock. A test may replace it before using the database.
	Now func() time.Time

	writer, readers *sql.DB
}

// Create is Open, but first makes the file, for its owner alone, if need be.
func Create(ctx context.Context, path string) (*DB, error) {
	if isURL(path) {
		return nil, errURL
	}
	// Closing a database that is open elsewhere in this process would drop
	// SQLite's locks on it, so an existing file is left alone.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("cannot create the database: %w", err)
	}
	return Open(ctx, path)
}

// Open opens an existing database and brings its tables up to date.
func Open(ctx context.Context, path string) (*DB, error) {
	if isURL(path) {
		return nil, errURL
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w at %s", ErrNoDatabase, path)
	}
	db, err := connect(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return db, nil
}

// Close closes every connection.
func (db *DB) Close() error { return errors.Join(db.readers.Close(), db.writer.Close()) }

func connect(ctx context.Context, path string) (*DB, error) {
	writer, err := pool(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, writer); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers, err := pool(path, readerOptions, maxReaders)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &DB{time.Now, writer, readers}, nil
}

func pool(path, options string, size int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

func isURL(path string) bool { return strings.Contains(path, "://") }
