#pragma once

#include "core/base/result.h"
#include "core/time/time_notation.h"

#include <QTest>

#include <source_location>

namespace kedge::test {

bool registerSuite(const char* file, std::function<QObject*()> make);

/// Runs the suite that the first argument names, in surroundings of its own.
int runSuite(int argc, char** argv);

/// Gives this process a home folder, a zone and a shell of its own, and no screen and no bus, so that nothing
/// touches the desktop of whoever runs it.
void isolateProcess();

/// A whole number from the environment, for what is short in CI and long on demand.
int scaled(const char* variable, int usual);

/// Stops the test program, for a step that is not itself under test.
template <typename T, typename E>
T must(tl::expected<T, E> result, std::source_location where = std::source_location::current())
{
    if (!result)
        qFatal("%s:%u: %s", where.file_name(), where.line(), qUtf8Printable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <typename T, typename E>
QString refusalOf(const tl::expected<T, E>& result)
{
    return result ? "(it was accepted)" : result.error().message;
}

inline Instant at(const QString& rfc3339)
{
    return must(parseRfc3339(rfc3339)).instant;
}

inline WallTime wall(const QString& text)
{
    return must(parseWallTime(text));
}

inline Zone zone(const QString& name)
{
    return must(Zone::find(name));
}

QByteArray contentsOf(const QString& path);
/// Makes the folders that lead to it.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace kedge::test

/// The suite is named after its file: cron_test.cpp is "cron".
#define KEDGE_SUITE(Class)                                                                                   \
    const bool isRegistered##Class = registerSuite(__FILE__, [] { return new (Class); })

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qUtf8Printable(whole));                                               \
    } while (false)
