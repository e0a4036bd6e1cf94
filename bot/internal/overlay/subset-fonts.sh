#!/bin/sh
# Rebuilds static/fonts from the DejaVu 2.37 TrueType files in the folder $1.
# It needs Python with fontTools and Brotli; $PYTHON names another Python.
set -eu

from=${1:?usage: subset-fonts.sh FOLDER-WITH-DEJAVU}
to=$(dirname "$0")/static/fonts

latin=20-7E,A0-24F,1E00-1EFF
greek_cyrillic=370-52F
keypad_smiley=67C
punctuation=2000-206F,2070-209F,20A0-20BF,2100-218F
arrows_maths=2190-21FF,2200-2265,2295-2299,2300-23FF
shapes_symbols=2580-25FF,2600-266F,26A0-26A1,26AA-26AB,2713-2718,2794,27A1,2B05-2B07,2B1F-2B24,FFFD

subset() {
  "${PYTHON:-python3}" -m fontTools.subset "$from/$1" --output-file="$to/$2" --flavor=woff2 --no-hinting --name-IDs='*' \
    --layout-features=kern --drop-tables+=FFTM \
    --unicodes="$latin,$greek_cyrillic,$keypad_smiley,$punctuation,$arrows_maths,$shapes_symbols"
}

subset DejaVuSans-Bold.ttf sans-bold.woff2
subset DejaVuSansMono-Bold.ttf mono-bold.woff2
