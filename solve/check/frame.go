package check

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

const (
	magic   = "ggproof"
	sumSize = 4

	// intact is the CRC-32 of any bytes that end in their own CRC-32.
	intact = 0x2144DF1C
)

// A frame reads the body and checksum of a file. The checksum only tells damage from
// false logic; no proof rests on it.
type frame struct {
	ctx      context.Context
	source   io.Reader
	version  int
	size     int64 // so far
	maxSize  int64
	declared int64 // the size of a file of version 1
	sum      uint32
	err      error
}

var errTruncated = errors.New("the file is truncated")

func openFrame(ctx context.Context, r io.Reader, maxSize int64) (*frame, error) {
	f := &frame{ctx: ctx, source: r, maxSize: maxSize}
	head, err := io.ReadAll(io.LimitReader(f, int64(len(magic)+1)))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte("ggstrat")):
		return nil, errors.New("the file is a strategy certificate, which package strategy verifies")
	case !bytes.HasPrefix(head, []byte(magic)):
		return nil, errors.New("the file is not a certificate")
	case len(head) == len(magic):
		return nil, errTruncated
	}
	f.version = int(head[len(magic)])
	if f.version == 2 || f.version == 3 {
		return f, nil
	}
	if f.version != 1 {
		return nil, fmt.Errorf("the certificate has version %d, and only 1 to 3 are known", f.version)
	}
	var length uint64
	if err := binary.Read(f, binary.LittleEndian, &length); f.err == io.EOF && err != nil {
		return nil, errTruncated
	} else if err != nil {
		return nil, err
	}
	if maxSize < f.size+sumSize || length > uint64(maxSize-f.size-sumSize) {
		return nil, fmt.Errorf("the file declares a body of %d bytes, which is over %w, %d", length, ErrSize, maxSize)
	}
	f.declared = f.size + int64(length) + sumSize
	return f, nil
}

func (f *frame) Read(p []byte) (n int, err error) {
	if f.err != nil {
		return 0, f.err
	}
	n, f.err = f.source.Read(p)
	f.size, f.sum = f.size+int64(n), crc32.Update(f.sum, crc32.IEEETable, p[:n])
	switch {
	case f.declared > 0 && f.size > f.declared:
		f.err = errors.New("the file is longer than it declares")
	case f.size > f.maxSize:
		f.err = fmt.Errorf("the file is over %w, %d", ErrSize, f.maxSize)
	case f.ctx.Err() != nil:
		f.err = f.ctx.Err()
	}
	return n, f.err
}

// damage reads to the end, and returns an error unless the file is whole.
func (f *frame) damage() error {
	_, err := io.Copy(io.Discard, f)
	switch {
	case err != nil:
		return err
	case f.size < f.declared:
		return errTruncated
	case f.sum != intact && f.version == 1:
		return errors.New("the file is damaged: its checksum is wrong")
	case f.sum != intact:
		return errors.New("the file is truncated or damaged: its checksum is wrong")
	}
	return nil
}
