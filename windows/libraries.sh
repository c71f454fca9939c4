#!/usr/bin/env bash
# Cross-builds Qt and the other libraries from Debian's sources into $MUSTER_CACHE/prefix. What is there is not built again.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
prefix=$MUSTER_CACHE/prefix
work=$MUSTER_CACHE/work

# Apt gets lists of its own, so that the system's stay as they are.
apt_sources() {
    apt-get -o Dir::Etc::SourceParts=/dev/null -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::State::Lists=$work/lists" \
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o "APT::Sandbox::User=$(id -un)" -qq "$@"
}

# Enters the unpacked and patched source of a package. Its archives stay in sources/, for whoever must hand them on.
unpack() {
    if [[ ! -f $work/sources.list ]]; then
        mkdir -p "$work/lists/partial" "$MUSTER_CACHE/sources"
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' \
            | sort -u >"$work/sources.list"
        apt_sources update
    fi
    (cd "$MUSTER_CACHE/sources" && apt_sources source --download-only "$1")
    local descriptions=("$MUSTER_CACHE/sources/$1"_*.dsc)
    [[ -d $work/$1 ]] || dpkg-source --no-check --no-copy -q -x "${descriptions[-1]}" "$work/$1"
    cd "$work/$1"
    install -D -m 644 debian/copyright "$prefix/licences/$1.txt"
}

cross_build() {
    local source=$1
    shift
    cmake -S "$source" -B cross -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" --no-warn-unused-cli \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    # Qt's headers draw thousands of warnings from this compiler.
    cmake --build cross --parallel "$(nproc)" | grep --line-buffered -E '^\[|error|FAILED|undefined'
    cmake --install cross
}

make_sqlite_and_icu() {
    unpack sqlite3
    ./configure --quiet && make --quiet sqlite3.c
    unpack icu
    # Of the data: the converters, their names, and the forms in which names are compared.
    local data=(source/data/in/icudt*l.dat) name
    name=$(basename "${data[0]}" .dat)
    icupkg -l "${data[0]}" | grep -vE '\.(cnv|nrm)$|^cnvalias\.icu$' >unused.txt
    icupkg -r unused.txt "${data[0]}" "$name.dat"
    # The symbol is named after the file, and ICU looks for it without the letter of the byte order.
    mv "$name.dat" "${name%l}.dat"
    genccode -f data "${name%l}.dat"
    cross_build "$here/libraries" -DSQLITE="$work/sqlite3" -DICU="$PWD/source" -DICU_DATA="$PWD/data.c"
}

make_qt() {
    unpack qt6-base
    # Debian takes Wintab, and so tablet events, out of the source. Muster has no use for the other features.
    cross_build . -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=no -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DFEATURE_{sql,system}_sqlite=ON \
        -DFEATURE_{tabletevent,pkg_config,icu,network,dbus,concurrent,xml,sql_odbc,gif,jpeg,textodfwriter}=OFF \
        -DFEATURE_{graphicsview,graphicseffect,mdiarea,wizard,style_windowsvista}=OFF
}

make_qcustomplot() {
    unpack qcustomplot
    cross_build . -DUSE_QT_VERSION=6 -DBUILD_SHARED_LIBS=ON -DBUILD_{EXAMPLES,DOC}=OFF
}

make_highway() {
    unpack highway
    cross_build . -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

make_libzip() {
    unpack libzip
    cross_build . -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
}

make_libxml2() {
    unpack libxml2
    cross_build . -DLIBXML2_WITH_{ICONV,LZMA,ZLIB,PYTHON,PROGRAMS,TESTS,HTTP,FTP,MODULES,CATALOG}=OFF
}

make_rapidcheck() {
    unpack rapidcheck
    cross_build .
}

# These are the same on every system.
make_headers() {
    ln -sfn /usr/include/boost "$prefix/include/boost"
    ln -sfn /usr/include/rapidjson "$prefix/include/rapidjson"
}

for step in sqlite_and_icu qt qcustomplot highway libzip libxml2 rapidcheck headers; do
    [[ -f $prefix/made/$step ]] && continue
    echo "Building $step for Windows"
    "make_$step"
    install -D /dev/null "$prefix/made/$step"
done
rm -rf "$work"
