// Package gzipjson encodes values as gzipped JSON.
package gzipjson

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"sync"
)

// maxUnpacked is far above the size of any Work or inventory, and bounds the memory that a damaged one can take.
const maxUnpacked = 32 << 20

// All callers share one writer, because each takes a megabyte of tables.
var (
	mu     sync.Mutex
	writer *gzip.Writer
)

// Marshal encodes a value.
func Marshal(value any) ([]byte, error) {
	return compress(func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}

// Compress gzips text that is encoded already.
func Compress(text []byte) ([]byte, error) {
	return compress(func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

func compress(write func(io.Writer) error) ([]byte, error) {
	mu.Lock()
	defer mu.Unlock()
	var out bytes.Buffer
	if writer == nil {
		writer = gzip.NewWriter(nil)
	}
	writer.Reset(&out)
	if err := write(writer); err != nil {
		return nil, fmt.Errorf("encoding: %w", err)
	}
	if err := writer.Close(); err != nil {
		return nil, fmt.Errorf("compressing: %w", err)
	}
	return out.Bytes(), nil
}

// Unmarshal decodes what Marshal returned.
func Unmarshal(data []byte, value any) error { return UnmarshalUpTo(maxUnpacked, data, value) }

// UnmarshalUpTo is Unmarshal for a value whose JSON may have up to limit bytes.
func UnmarshalUpTo(limit int64, data []byte, value any) error {
	text, err := Decompress(limit, data)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, value); err != nil {
		return fmt.Errorf("decoding: %w", err)
	}
	return nil
}

// Decompress returns up to limit bytes of what Compress was given.
func Decompress(limit int64, data []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("decompressing: %w", err)
	}
	// The checksum is at the end, which a streaming decoder would not reach.
	text, err := io.ReadAll(io.LimitReader(reader, limit))
	if err != nil {
		return nil, fmt.Errorf("decompressing: %w", err)
	}
	return text, nil
}
