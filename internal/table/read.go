package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/limit"
)

var errDamaged = errors.New("the workbook is damaged or cut short: save it again")

// foreign lists the files that get mistaken for a spreadsheet, by how they begin.
var foreign = []struct{ mark, kind string }{
	{"\xD0\xCF\x11\xE0", "an old Office file (.xls or .doc) or a workbook with a password"},
	{"%PDF", "a PDF"},
	{`{\rtf`, "a rich text document"},
	{"<?xml", "an XML file"},
	{"<!DOCTYPE", "a web page"},
	{"<!doctype", "a web page"},
	{"<html", "a web page"},
	{"\x89PNG", "a picture"},
	{"\xFF\xD8\xFF", "a picture"},
	{"\x1F\x8B", "a compressed file"},
}

// foreignZips does the same for zip archives, by a part that they hold.
var foreignZips = []struct{ part, kind string }{
	{"xl/workbook.bin", "a binary Excel workbook (.xlsb)"},
	{"content.xml", "an OpenDocument file (.ods)"},
	{"Index/", "an Apple Numbers file (.numbers)"},
	{"Index.zip", "an Apple Numbers file (.numbers)"},
	{"word/", "a Word document"},
}

// Read reads an xlsx workbook or a CSV file. Its errors are worded for the user.
func Read(data []byte) (Book, error) {
	book, err := read(data)
	if large, ok := errors.AsType[limit.Error](err); ok {
		return nil, fmt.Errorf("%w: copy the part in use to a new file", large)
	}
	return book, err
}

func read(data []byte) (Book, error) {
	if isZip(data) {
		if err := checkArchive(data); err != nil {
			return nil, err
		}
		return readXLSX(data)
	}
	for _, f := range foreign {
		if bytes.HasPrefix(data, []byte(f.mark)) {
			return nil, refuse(f.kind)
		}
	}
	return readCSV(data)
}

func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	workbook := false
	for _, file := range archive.File {
		for _, f := range foreignZips {
			if strings.HasPrefix(file.Name, f.part) {
				return refuse(f.kind)
			}
		}
		workbook = workbook || strings.EqualFold(file.Name, "[Content_Types].xml")
	}
	if !workbook {
		return refuse("a zip archive")
	}
	err = limit.CheckParts(archive.File...)
	if _, large := errors.AsType[limit.Error](err); err != nil && !large {
		return errDamaged
	}
	return err
}

func refuse(kind string) error {
	return fmt.Errorf("this is %s, which cannot be read: save the spreadsheet as a plain .xlsx or CSV file", kind)
}

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// IsSpreadsheet reports whether a file that could be plain text is for Read instead.
func IsSpreadsheet(name string, data []byte) bool {
	extensions := []string{".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers"}
	return slices.Contains(extensions, strings.ToLower(path.Ext(name))) || isZip(data)
}
