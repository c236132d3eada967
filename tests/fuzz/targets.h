#pragma once

#include <QByteArrayList>

#include <vector>

namespace kedge::test {

/// One of the parsers written here, and what must hold for it whatever it is given.
struct FuzzTarget {
    const char* name;
    bool (*holdsFor)(const QByteArray& input);
    QByteArrayList samples;
};

const std::vector<FuzzTarget>& fuzzTargets();

} // namespace kedge::test
